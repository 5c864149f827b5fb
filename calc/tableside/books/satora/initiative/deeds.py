"""The Acts that the tracker offers under the variants that charge for them."""

from tableside.books.satora.initiative.costs import Act, token_cost
from tableside.books.satora.initiative.options import Options
from tableside.books.satora.initiative.variants import Variant
from tableside.encounter.turn_order import Amount, Deed

MOST_PACES = 200
HIGHEST_CIRCLE = 20
BASIC_ACTS = (Act.MOVE, Act.INTERACTION, Act.BONUS_ACTION, Act.ACTION)

_PACES = Amount("Paces", "How many Paces?", range(1, MOST_PACES + 1), range(1, 13))
_CIRCLE = Amount("Circle", "Which Circle?", range(HIGHEST_CIRCLE + 1), range(10))
_SHORT = {
    Act.INTERACTION: "Interact",
    Act.BONUS_ACTION: "Bonus",
    Act.MELEE_ATTACK: "Melee",
    Act.RANGED_ATTACK: "Ranged",
}


def on_offer(options: Options) -> list[Deed]:
    points, tokens = Variant.POINTS in options, Variant.REFLECTIVE in options
    if not points and not tokens:
        return []
    amounts = {
        Act.MOVE: None if options.flat_move else _PACES,
        Act.SPELL: None if options.spell_cost else _CIRCLE,
    }
    return [
        Deed(
            act,
            _SHORT.get(act, act.label),
            kind="" if act is Act.MOVE else act.kind,
            tokens=token_cost(act) if tokens else 0,
            amount=amounts.get(act) if points else None,
        )
        for act in (Act if points and options.itemised else BASIC_ACTS)
    ]
