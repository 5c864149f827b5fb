"""Where the Actions leave room for doubt."""

from tableside.core.rulings import Ruling

EXTRA_CASTINGS = Ruling(
    "satora.extra-castings",
    title="Extra castings keep the limit",
    rule="satora.multiple-castings",
    book_says="Each extra spell follows the rules of the Action, which allow one spell of 1st "
    "Circle or higher a Turn.",
    we_rule="The limit for a Turn stands, so all but one of the spells must be below 1st Circle.",
)
DODGE_DURATION = Ruling(
    "satora.dodge-duration",
    title="Dodge lasts until your next Turn starts",
    rule="satora.dodge",
    book_says="It gives no duration.",
    we_rule="That is as long as Help lasts.",
)
DEFEND_YOURSELF = Ruling(
    "satora.defend-yourself",
    title="You can defend yourself",
    rule="satora.defense-act",
    book_says="The rolls protect a creature within 1 Pace, with nothing on whether you count.",
    we_rule="You count as within 1 Pace of yourself.",
)


ATTITUDE_LEVELS = Ruling(
    "satora.attitude-levels",
    title="Attitude levels are in another book",
    rule="satora.influence",
    book_says="For Attitudes it points to Satora's Banners & Bastions.",
    we_rule="Without that book, the GM judges the creature's Attitude and its effect on the roll.",
    kind="Gap",
)


NO_NEGATIVE_GUARD = Ruling(
    "satora.no-negative-guard",
    title="Raising your guard never costs Hit Points",
    rule="satora.raise-guard",
    book_says="Nothing on a negative Constitution modifier that outweighs the roll.",
    we_rule="You gain 0.",
    minor=True,
)
