"""Declaring a calculator: one typed, pure function from which every interface derives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, ParamSpec, cast

from tableside.core import typed
from tableside.core.enums import reads_enums
from tableside.core.errors import InputError, option_name
from tableside.core.rulings import Readings
from tableside.forms import readings
from tableside.forms.fields import Values
from tableside.forms.parameters import Parameter, parameters_of
from tableside.forms.result import Result

Texts = Mapping[str, Sequence[str]]
"""Inputs as they travel: the texts given for each option."""

P = ParamSpec("P")


@dataclass(frozen=True)
class Presets:
    """A menu above the form. Each entry fills in the inputs and resets the others."""

    label: str
    entries: Callable[[], Mapping[str, Values]]
    keeps: tuple[str, ...] = ()
    """Parameters, such as a name, in which what the player typed outlasts a pick."""


@dataclass(frozen=True, eq=False)
class Calculator(Generic[P]):
    """Call it with Python values, or `run` it on texts, which also checks each field's limits."""

    id: str
    title: str
    summary: str
    rule: str
    aliases: tuple[str, ...]
    presets: Presets | None
    function: Callable[P, Result]

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Result:
        result = self.function(*args, **kwargs)
        for name, value in kwargs.items():
            if isinstance(value, typed.Addends):
                _check_addends(name, value, result)
        if chosen := kwargs.get(readings.PARAMETER):
            result.word_rulings(cast(Readings, chosen))
        return result

    @property
    def book(self) -> str:
        return self.id.partition(".")[0]

    @property
    def name(self) -> str:
        return self.id.partition(".")[2]

    @property
    def page(self) -> str:
        """The address of its own page, from the site's root."""
        return f"calculators/{self.book}/{self.name}/"

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        """Its inputs, by option name."""
        return {parameter.option: parameter for parameter in parameters_of(self.function)}

    def read(self, texts: Texts) -> tuple[dict[str, Any], list[InputError]]:
        """Every input's value, and what could not be read and so has its default."""
        values, errors = {}, []
        for option, parameter in self.parameters.items():
            try:
                values[parameter.name] = parameter.read(texts.get(option, ()))
            except InputError as error:
                values[parameter.name] = parameter.default
                errors.append(error)
        return values, errors

    def write(self, values: Values) -> dict[str, list[str]]:
        """The texts for some inputs."""
        options = {option_name(name): value for name, value in values.items()}
        return {key: self.parameters[key].field.write(value) for key, value in options.items()}

    def compute(self, values: Values) -> Result:
        function: Callable[..., Result] = self
        return function(**values)

    def run(self, texts: Texts) -> Result:
        """The result for typed inputs, or `InputError` for the first that is wrong."""
        for option in texts.keys() - self.parameters.keys():
            raise InputError(option, f"{self.title} has no such option.")
        values, errors = self.read(texts)
        if errors:
            raise errors[0]
        result = self.compute(values)
        if result.misfits:
            raise result.misfits[0]
        return result


def _check_addends(parameter: str, addends: Sequence[int], result: Result) -> None:
    """`4 + 2 + 6` is three dice where three are added up. `12 + 3` is never two d20s."""
    dice = result.dice.get(option_name(parameter), ())
    if len(dice) != len(addends) or 20 in dice:
        text = "+".join(map(str, addends))
        advice = f"{typed.quoted(text)} looks like a sum. Type only the dice, with commas between."
        raise InputError(parameter, advice if dice else typed.sum_refusal(text))


def calculator(
    id: str,
    *,
    title: str,
    summary: str,
    rule: str,
    aliases: Sequence[str] = (),
    presets: Presets | None = None,
) -> Callable[[Callable[P, Result]], Calculator[P]]:
    """Declare `book.name`, which computes the rule with id `rule`. Search uses `aliases`."""
    return lambda function: Calculator(
        id, title, summary, rule, tuple(aliases), presets, reads_enums(function)
    )
