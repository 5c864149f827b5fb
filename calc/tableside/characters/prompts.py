"""What a rule asks of a character, such as a death save, as something that the card can roll."""

from typing import Any

from tableside.characters.card import Attempt, Card, Entry
from tableside.core.book import Outcome
from tableside.core.dice.d20 import D20Roll
from tableside.core.dice.odds import RollMode
from tableside.core.prompts import Answer, Prompt, Trial
from tableside.forms.result import Result

_VERDICTS = {
    Answer.ONE: "Natural 1",
    Answer.FAIL: "Failure",
    Answer.PASS: "Success",
    Answer.TWENTY: "Natural 20",
}


def trial_entry(card: Card[Any, Any], prompt: Prompt, trial: Trial) -> Entry:
    def work(attempt: Attempt) -> Result:
        result, answer = Result(rules=[prompt.rule] if prompt.rule else []), trial.settled
        if answer:
            result.step(f"It {trial}.")
        elif rolled := result.d20("d20", attempt.faces("d20"), _swayed(trial, attempt.mode)):
            answer = trial.answer(rolled)
            result.step(f"{trial.working(rolled)}.")
            result.answer("Total", "{total}", total=rolled.total)
            result.record(natural=rolled.natural)
        if answer:
            result.answer(f"DC {trial.dc}", "{verdict}", verdict=_VERDICTS[answer])
            result.record(answer=answer)
        return result

    def then(result: Result) -> Outcome[Any]:
        return card.combat.answered(card.sheet, prompt, result.values["answer"], card.rules)

    return Entry("prompt", prompt.text, "", work, rolls=True, then=then)


def _swayed(trial: Trial, mode: RollMode) -> D20Roll:
    modes = {mode, trial.roll.mode}
    net = RollMode.of(
        advantage=RollMode.ADVANTAGE in modes, disadvantage=RollMode.DISADVANTAGE in modes
    )
    return D20Roll(trial.roll.modifier, net)
