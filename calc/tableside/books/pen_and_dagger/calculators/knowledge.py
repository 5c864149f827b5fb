"""The calculators for the three knowledge checks."""

from typing import Annotated

from tableside.books.pen_and_dagger.calculators.success import Success
from tableside.books.pen_and_dagger.knowledge import (
    LIMITED_SENSE,
    STUDY,
    Study,
    detected,
    sensed,
    study_levels,
)
from tableside.books.pen_and_dagger.success import TWENTY, UNLISTED, SuccessLevel
from tableside.books.pen_and_dagger.unravelling import RETRIES
from tableside.core import wording
from tableside.core.rulings import DEFAULT_READINGS, Readings, Ruling
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Flag
from tableside.forms.readings import readings_of
from tableside.forms.result import Result

_STUDY_LABELS: dict[str, str] = {
    Study.NONE: "No longer",
    Study.MINUTE: "1 minute",
    Study.TEN_MINUTES: "10 minutes",
    Study.HOUR: "1 hour",
}


def _conclude(result: Result, outcome: str, working: str, ruling: Ruling | None = None) -> Result:
    result.step(working, ruling=ruling)
    result.answer("Result", "{outcome}", outcome=outcome)
    return result


_DETECT_SETBACKS: dict[SuccessLevel, tuple[str, str, Ruling | None]] = {
    SuccessLevel.CRITICAL_FAILURE: ("Lost for today", "You cannot detect any magic today.", None),
    SuccessLevel.FAILURE: ("Nothing", "You sense nothing, and cannot detect it today.", None),
    SuccessLevel.LIMITED: ("Not stated", "No result is listed for a limited success.", UNLISTED),
}


@calculator(
    "pen-and-dagger.detect",
    title="Detect Magic result",
    summary="What each success level reveals, and what longer study adds.",
    rule="pen-and-dagger.detect-magic",
    aliases=("study an effect", "identify magic"),
)
def detect(
    success: Success = SuccessLevel.NORMAL,
    study: Annotated[
        Study,
        Choice(
            "Then study for",
            _STUDY_LABELS,
            when=lambda values: values["success"] not in _DETECT_SETBACKS,
        ),
    ] = Study.NONE,
    reading: Annotated[Readings, readings_of(STUDY)] = DEFAULT_READINGS,
) -> Result:
    result, facts = Result(), detected(success, study, reading)
    result.record(learned=facts)
    if success in _DETECT_SETBACKS:
        return _conclude(result, *_DETECT_SETBACKS[success])
    if study is Study.HOUR:
        return _conclude(result, "Everything", "An hour's study reveals all about the effect.")
    if study is not Study.NONE:
        levels = study_levels(study, reading)
        raised = success.raised(levels)
        result.step(
            f"{success.label}, +{levels} for study: {raised.label.lower()}.",
            ruling=STUDY if study is Study.TEN_MINUTES else None,
        )
        if raised is SuccessLevel.TWENTY:
            result.step("Study can raise a result as far as a 20.", ruling=TWENTY)
    working = f"You learn the {wording.listed(facts)} of the lowest-level magic on the target."
    return _conclude(result, ", ".join(facts).capitalize(), working)


_SENSE_SETBACKS: dict[SuccessLevel, tuple[str, str, Ruling | None]] = {
    SuccessLevel.CRITICAL_FAILURE: (
        "Misled or lost",
        "You may take something else for an outsider, or be unable to sense any today.",
        None,
    ),
    SuccessLevel.FAILURE: ("Nothing", "You miss every outsider in range.", None),
    SuccessLevel.LIMITED: (
        "All but the strongest",
        "You miss only the highest-level outsider in range.",
        LIMITED_SENSE,
    ),
}


@calculator(
    "pen-and-dagger.sense",
    title="Sense Outsider result",
    summary="What each success level reveals about outsiders nearby.",
    rule="pen-and-dagger.sense-outsider",
    aliases=("find outsiders", "sense undead"),
)
def sense(success: Success = SuccessLevel.NORMAL) -> Result:
    result, facts = Result(), sensed(success)
    result.record(learned=facts)
    if success in _SENSE_SETBACKS:
        return _conclude(result, *_SENSE_SETBACKS[success])
    working = (
        f"You learn the {wording.listed(facts)} of the lowest-level outsider within 30 feet that "
        "you could rebuke."
    )
    _conclude(result, ", ".join(facts).capitalize(), working)
    if success is not SuccessLevel.TWENTY:
        result.step("You may try again to learn more, until you fail.", ruling=RETRIES)
    return result


_GUIDANCE = {
    SuccessLevel.CRITICAL_FAILURE: (
        "Misread or lost",
        "You may misread the answer, or be unable to seek guidance again today.",
    ),
    SuccessLevel.FAILURE: ("No answer", "Nothing comes."),
    SuccessLevel.LIMITED: ("Not yet", "You sense that your power is not ready to answer."),
    SuccessLevel.NORMAL: ("A feeling", "You get a good or a bad feeling about it."),
    SuccessLevel.MAJOR: (
        "A feeling, +1 rank",
        "You get the feeling, and +1 rank on your next Divine Guidance attempt today.",
    ),
    SuccessLevel.CRITICAL: ("A feeling and a clue", "You get the answer and a clue with it."),
}
_GUIDANCE_IN_WORDS = {
    SuccessLevel.MAJOR: ("One word", "With the DM's option, a major success gives one word."),
    SuccessLevel.CRITICAL: ("Two words", "With the DM's option, a critical gives two words."),
}


@calculator(
    "pen-and-dagger.guidance",
    title="Divine Guidance result",
    summary="What answer each success level brings.",
    rule="pen-and-dagger.divine-guidance",
    aliases=("ask my god", "yes or no question"),
)
def guidance(
    success: Success = SuccessLevel.NORMAL,
    words: Annotated[bool, Flag("Answers in words")] = False,
) -> Result:
    result = Result(rules=["pen-and-dagger.answers-in-words"] if words else [])
    if success is SuccessLevel.TWENTY:
        result.step("A 20 acts as a critical success.", ruling=TWENTY)
        success = SuccessLevel.CRITICAL
    answers = _GUIDANCE | _GUIDANCE_IN_WORDS if words else _GUIDANCE
    return _conclude(result, *answers[success])
