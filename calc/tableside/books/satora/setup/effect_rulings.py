"""Where the shapes and sizes of Effects leave room for doubt."""

from tableside.core.rulings import Reading, Ruling

LARGE_SPHERE = Ruling(
    "satora.large-sphere",
    title="A Large Sphere covers 80 Spaces",
    rule="satora.effect-sizes",
    book_says="76 Spaces for a radius of 5 Paces. Its other six counts fit the half-covered rule.",
    we_rule="The four Spaces on the diagonals are more than half covered, so they count.",
    kind="Erratum",
    reading="half-covered",
    others=(
        Reading(
            "as-printed",
            "A Large Sphere covers 76 Spaces",
            "Keep the printed count, and leave out the four Spaces on the diagonals.",
        ),
    ),
)
BETWEEN_SIZES = Ruling(
    "satora.between-effect-sizes",
    title="Between two sizes, take the larger",
    rule="satora.effect-sizes",
    book_says="One measure for each Size Category, and nothing on those between or beyond.",
    we_rule="An Effect has the smallest category that holds it. Past the table it is Gargantuan.",
    minor=True,
)
CONE_WIDTH = Ruling(
    "satora.cone-width",
    title="A Cone is as wide as it is long",
    rule="satora.cone",
    book_says="A Cone's length, but no width or angle.",
    we_rule=(
        "As in fifth edition, its width at any point equals the distance from its origin. "
        "Where it starts and points can change how many Spaces it covers."
    ),
)
LINE_PLACEMENT = Ruling(
    "satora.line-placement",
    title="Straight Lines and Cubes fill whole Spaces",
    rule="satora.line",
    book_says=(
        "Effects start at an intersection. A Line 1 Pace wide would then half cover two rows, "
        "and affect both."
    ),
    we_rule=(
        "A Line or Cube starts from the middle of its near end. Aimed along the grid with an odd "
        "width, it starts midway along a Space's side."
    ),
)
EMANATION_EDGE = Ruling(
    "satora.emanation-edge",
    title="An Emanation is measured from its source's edge",
    rule="satora.emanation",
    book_says="Nothing on where its radius starts. From the centre, 1 Pace would affect no Space.",
    we_rule=(
        "Draw a circle around the source's centre, adding half the source's width to the radius. "
        "A source smaller than a Space counts as filling one."
    ),
)
