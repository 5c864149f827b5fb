"""What acting and interrupting cost, under the variants that charge for them."""

from collections.abc import Sequence
from enum import StrEnum

from tableside.books.satora.initiative.options import Options
from tableside.books.satora.initiative.scores import Entrant, modifier_of
from tableside.books.satora.initiative.variants import Variant
from tableside.core.enums import reads_enums
from tableside.core.tables import Cells, table
from tableside.core.wording import number

PLAYER_TOKENS = 7
GM_TOKENS = 3


class Act(StrEnum):
    MOVE = "move"
    INTERACTION = "interaction"
    BONUS_ACTION = "bonus-action"
    ACTION = "action"
    MELEE_ATTACK = "melee-attack"
    RANGED_ATTACK = "ranged-attack"
    SPELL = "spell"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()

    @property
    def kind(self) -> "Act":
        """Attacks and spells are Actions."""
        return self if self in _TOKENS else Act.ACTION


_TOKENS = {Act.MOVE: 1, Act.INTERACTION: 1, Act.BONUS_ACTION: 2, Act.ACTION: 3}
_POINTS = {Act.INTERACTION: 1, Act.BONUS_ACTION: 2, Act.ACTION: 3, Act.MELEE_ATTACK: 3}


@reads_enums
def token_cost(act: Act) -> int:
    return _TOKENS[act.kind]


@reads_enums
def point_cost(act: Act, options: Options, amount: int = 0) -> float:
    """`amount` is the Paces of a Move or the Circle of a spell."""
    if act is Act.MOVE:
        cost = 2 if options.flat_move else -(-amount // 2)
    elif not options.itemised or act in _POINTS:
        cost = _POINTS[act.kind]
    elif act is Act.RANGED_ATTACK:
        cost = options.ranged_cost
    else:
        cost = options.spell_cost or max(1, amount)
    return cost / 4 if options.quarter_costs and Variant.D4 in options else cost


def interruption_points(entrant: Entrant, options: Options) -> int:
    return max(0, modifier_of(entrant, options)) if entrant.is_player else 0


def gm_interruption_points(entrants: Sequence[Entrant], options: Options) -> int:
    if options.gm_points == "players":
        return sum(entrant.is_player for entrant in entrants)
    if options.gm_points == "modifier":
        hostile = (each for each in entrants if each.is_hostile)
        return max([0, *(modifier_of(each, options) for each in hostile)])
    return 0


@table("satora.initiative-point-costs")
def points_table() -> Cells:
    itemised = Options(itemised=True)
    yield "Act", "Points"
    yield "Move, for every 2 Paces", number(point_cost(Act.MOVE, itemised, 2))
    for act in list(Act)[1:-1]:
        yield act.label, number(point_cost(act, itemised))
    yield "Spell, for each Circle (at least 1)", number(point_cost(Act.SPELL, itemised, 1))


@table("satora.acting-tokens")
def tokens_table() -> Cells:
    yield "Act", "Tokens"
    for act in _TOKENS:
        yield "Move up to your Speed" if act is Act.MOVE else act.label, token_cost(act)
