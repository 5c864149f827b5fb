"""Rulings on how a passage is read, which the table applies and no calculator varies."""

from tableside.core.rulings import Ruling

ADJACENT_ENEMIES = Ruling(
    "satora.adjacent-enemies",
    title="Any enemy beside you hinders a shot",
    rule="satora.attacking-at-close-range",
    book_says="That the Disadvantage is for shooting a Hostile target within 1 Pace. Yet "
    "Hipshot lifts a Disadvantage for being that near any Hostile creature.",
    we_rule="As Hipshot assumes, a Hostile creature within 1 Pace that can Sense you and can "
    "Act gives Disadvantage, whoever you shoot at.",
)
TWO_WEAPON_WEIGHTS = Ruling(
    "satora.two-weapon-weights",
    title="Two-weapon fighting goes by properties",
    rule="satora.two-weapon-fighting",
    book_says="A Balanced or lighter weapon, then a Light or Handy one. Each word names both a "
    "melee type and a property, and the Hand crossbow has a perk that needs this "
    "rule.",
    we_rule="The second weapon needs the Light or Handy property, and may be ranged. The "
    "first is of the Handy, Light or Balanced type, or has one of those two "
    "properties.",
)
UNSEEN_NOT_HIDDEN = Ruling(
    "satora.unseen-not-hidden",
    title="Another Sense finds the Invisible, not the Hidden",
    rule="satora.unseen-opponents",
    book_says="That it locates creatures that are “not Invisible but not Hidden”.",
    we_rule="The Sense locates a creature that is Invisible but not Hidden. We take the book's "
    "extra “not” for a slip.",
    kind="Erratum",
)
STEAL_UNNOTICED = Ruling(
    "satora.steal-unnoticed",
    title="Both kinds of theft need an unaware owner",
    rule="satora.steal",
    book_says="That the target must be unable to hear or see you. It says so after picking a "
    "pocket, and before taking a loose object.",
    we_rule="Whether you pick a pocket or take a loose object, the owner must neither hear nor "
    "see you.",
)
THROWN_OUT_OF_CONTROL = Ruling(
    "satora.thrown-out-of-control",
    title="A thrown creature breaks its fall with Disadvantage",
    rule="satora.throw",
    book_says="That a thrown creature may try to break its fall. Elsewhere, a fall that you do "
    "not control gives Disadvantage.",
    we_rule="Being thrown is a fall that you do not control, just as being pushed is.",
)
DAZED_ONE_ACT = Ruling(
    "satora.dazed-one-act",
    title="Dazed leaves you one Move or one Act",
    rule="satora.dazed",
    book_says="That you may Move or take “one type of Action”, without listing the types.",
    we_rule="Take an Action, a Bonus Action or an Interaction, or else Move.",
)
LOSING_LEVELS = Ruling(
    "satora.losing-levels",
    title="A Long Rest removes one level",
    rule="satora.exhausted",
    book_says="That Exhausted and Stressed end at level 0, but not how a level is lost.",
    we_rule="Each Long Rest removes one level of Exhaustion, as in the base game, and one of "
    "Stress.",
)
RELOAD_ATTACK_ACTION = Ruling(
    "satora.reload-attack-action",
    title="Reloading with an Attack Action takes one Attack",
    rule="satora.property-reload-speed",
    book_says="That a Slow weapon takes an Attack Action or an Action, and a Delay weapon only "
    "an Action. It does not say how those differ.",
    we_rule="Give up one Attack of your Attack Action, as for a Maneuver. With several "
    "Attacks, you keep the rest.",
)
WATCHFUL_ESCAPE = Ruling(
    "satora.watchful-escape",
    title="Watchful spares Escape",
    rule="satora.perk-watchful",
    book_says="That Disengage does not trigger it. The book has no such Action.",
    we_rule="Escape does the work of Disengage in this book, so Escape does not trigger Watchful.",
    kind="Erratum",
)
