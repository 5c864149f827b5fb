"""Where the movement rules leave room for doubt."""

from tableside.core.rulings import Reading, Ruling

SLOWED_COST = Ruling(
    "satora.slowed-cost",
    title="Difficult Terrain costs extra; crawling and climbing do not",
    rule="satora.slowed",
    book_says="Slowed stacks, but has no entry. A Space of Difficult Terrain takes 2 Paces to"
    " enter, while its examples climb and crawl at no extra cost.",
    we_rule="Follow the examples: a Pace of crawling, climbing or swimming costs 1. "
    "Difficult Terrain adds 1, and so does each other effect that slows you.",
    reading="terrain-only",
    others=(
        Reading(
            "each-adds-1",
            "Each Slowed adds 1 to the cost of a Pace",
            "A Pace costs 2 when you are Slowed once, 3 when twice, and so on, for "
            "crawling, climbing and swimming too. A Movement Type's own distance counts "
            "only the Paces travelled.",
        ),
    ),
)
HALF_SPEED = Ruling(
    "satora.half-speed",
    title="Half your Speed rounds down",
    rule="satora.standing-up",
    book_says="No rounding for an odd Speed, and nothing on standing at Speed 0.",
    we_rule="Round down, for standing and for sneaking. At Speed 0 you have no Move, so you "
    "cannot stand.",
    minor=True,
)
CRAWLING_MISPLACED = Ruling(
    "satora.crawling-misplaced",
    title="Crawling is slow with or without Positioning",
    rule="satora.crawling-and-squeezing",
    book_says="The paragraphs on Slowed and squeezing come after the Positioning variant.",
    we_rule="The rules on being Slowed and on squeezing belong to Crawling, and always apply.",
    kind="Erratum",
    minor=True,
)
CHILLED_MOVEMENT = Ruling(
    "satora.chilled-movement",
    title="What counts as Chilled's one Movement Type",
    rule="satora.chilled",
    book_says="One Movement Type a Turn, without saying whether that covers climbing or "
    "swimming by a creature that lacks the Type.",
    we_rule="Walking, climbing, swimming, flying and burrowing each count, whether or not you "
    "have the Type. Crawling and jumping do not. Dash still works, as it adds a Move, not Speed.",
)
DIFFICULT_OBJECTS = Ruling(
    "satora.difficult-objects",
    title="The GM decides which objects hinder you",
    rule="satora.difficult-terrain",
    book_says="An object of any size but your own is difficult, which would include a coin.",
    we_rule="Count only the objects that the GM says are in the way.",
    minor=True,
)
TELEPORT_COST = Ruling(
    "satora.teleport-cost",
    title="Teleporting costs no movement",
    rule="satora.teleportation",
    book_says="That it “does expend Movement”, with no amount, in a list of what it spares you.",
    we_rule="We take a “not” to be missing from the book, so you spend no Movement.",
    kind="Erratum",
)
SINKING_RATE = Ruling(
    "satora.sinking-rate",
    title="Sink 1 Pace, then 2, then 3",
    rule="satora.sinking-in-liquid",
    book_says="Neither whose Turn you sink on, nor whether the first Round is already faster.",
    we_rule="You sink at the end of your own Turn, starting at 1 Pace.",
)
DIGGING_RATE = Ruling(
    "satora.digging-rate",
    title="Round down, double, then halve",
    rule="satora.mundane-digging",
    book_says="No rounding or order for the rates, and no unit for the added Time Span.",
    we_rule="Round half your modifier down. A Pick weapon counts as equipment, at half the "
    "equipment rate. Reinforcing adds 1 Round.",
)
ARCS = Ruling(
    "satora.arcs",
    title="Ahead is Front, level is Side, behind is Rear",
    rule="satora.variant-positioning",
    book_says="The Front Arc lies between you and the other sides or corners, with no diagram.",
    we_rule="Draw a line through your Space, square to the way you face. Spaces ahead of it are "
    "Front, those on it are Side, and the rest are Rear.",
)
HIGH_GROUND_DISTANCE = Ruling(
    "satora.high-ground-distance",
    title="Compare height with distance along the ground",
    rule="satora.having-the-high-ground",
    book_says="Your height is compared with the distance to the target, without saying how "
    "that is measured.",
    we_rule="Count the Paces across the map, ignoring height.",
    minor=True,
)
