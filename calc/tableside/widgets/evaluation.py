"""What a widget makes of its inputs."""

from dataclasses import dataclass

from tableside.core.errors import InputError
from tableside.forms.calculator import Calculator, Texts
from tableside.forms.fields import Choice, Hint, Values
from tableside.forms.result import Result


@dataclass(frozen=True)
class Evaluation:
    calculator: Calculator[...]
    values: Values
    hidden: list[str]
    errors: dict[str, str]
    """A message for each option that is wrong."""
    result: Result | None

    def hints(self) -> dict[str, dict[str, Hint]]:
        return {
            option: dict(parameter.field.hints(self.values))
            for option, parameter in self.calculator.parameters.items()
            if isinstance(parameter.field, Choice) and parameter.field.hints
        }


def evaluate(calculator: Calculator[...], texts: Texts) -> Evaluation:
    """Unlike `Calculator.run`, report every wrong field and ignore those that are hidden."""
    values, unreadable = calculator.read(texts)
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
    return Evaluation(calculator, values, hidden, messages, result)
