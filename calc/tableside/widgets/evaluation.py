"""What a widget makes of its inputs."""

from dataclasses import dataclass
from functools import lru_cache

from tableside.core.errors import InputError
from tableside.forms.calculator import Calculator, Texts
from tableside.forms.fields import Choice, Hint, Integer, Values
from tableside.forms.result import Result


@dataclass(frozen=True)
class Evaluation:
    calculator: Calculator[...]
    values: Values
    hidden: list[str]
    errors: dict[str, str]
    """A message for each option that is wrong."""
    result: Result | None
    unreadable: frozenset[str] = frozenset()
    """The options whose text stands for no value."""

    def hints(self) -> dict[str, dict[str, Hint]]:
        return {
            option: dict(parameter.field.hints(self.values))
            for option, parameter in self.calculator.parameters.items()
            if isinstance(parameter.field, Choice) and parameter.field.hints
        }

    def numbers(self) -> dict[str, float]:
        """The number in effect for each box that has one, whatever its text."""
        numbers = dict(self.result.assumed) if self.result else {}
        for option, parameter in self.calculator.parameters.items():
            value = self.values[parameter.name]
            if isinstance(parameter.field, Integer) and value is not None:
                numbers[option] = value
        return {option: n for option, n in numbers.items() if option not in self.unreadable}


def evaluate(calculator: Calculator[...], texts: Texts) -> Evaluation:
    """Unlike `Calculator.run`, report every wrong field and ignore those that are hidden."""
    return _evaluate(calculator, frozenset((key, tuple(each)) for key, each in texts.items()))


# Deciding which dice are stale asks again about the inputs of the answer before.
@lru_cache(maxsize=4)
def _evaluate(
    calculator: Calculator[...], texts: frozenset[tuple[str, tuple[str, ...]]]
) -> Evaluation:
    values, unreadable = calculator.read(dict(texts))
    hidden = []
    for option, parameter in calculator.parameters.items():
        if parameter.field.when and not parameter.field.when(values):
            hidden.append(option)
            values[parameter.name] = parameter.default
    errors = [error for error in unreadable if error.option not in hidden]
    result = None
    if not errors:
        try:
            result = calculator.compute(values)
            errors = result.misfits
        except InputError as error:
            errors = [error]
    messages = {error.option: error.message for error in errors}
    return Evaluation(
        calculator, values, hidden, messages, result, frozenset(e.option for e in unreadable)
    )
