"""The calculator for the Spaces that an Effect covers."""

from typing import Annotated

from tableside.books.satora.setup import effect_shapes
from tableside.books.satora.setup.calculators.effect_drawing import EffectDrawing
from tableside.books.satora.setup.effect_rulings import (
    BETWEEN_SIZES,
    CONE_WIDTH,
    EMANATION_EDGE,
    LARGE_SPHERE,
    LINE_PLACEMENT,
)
from tableside.books.satora.setup.effect_shapes import PRINTED_SPACES, Direction, Shape, Template
from tableside.books.satora.setup.grid import FEET_PER_PACE
from tableside.books.satora.setup.size import Size
from tableside.books.satora.setup.size_bands import squares_a_side
from tableside.core.rulings import DEFAULT_READINGS, Readings
from tableside.core.wording import counted, number, percent
from tableside.forms.calculator import calculator
from tableside.forms.fields import Choice, Flag, Integer, Values
from tableside.forms.readings import readings_of
from tableside.forms.result import Result

_DIRECTIONS = {
    direction: f"{arrow} {direction.capitalize()}"
    for direction, arrow in zip(Direction, "↑↗→↘↓↙←↖", strict=True)
}


def _is_aimed(values: Values) -> bool:
    return bool(values["shape"].is_aimed)


@calculator(
    "satora.effect-area",
    title="Effect area",
    summary="Draws and counts the Spaces under a sphere, cone, line or any other shape.",
    rule="satora.effect-sizes",
    aliases=("area template", "AoE calculator", "spell template", "draw an area"),
)
def effect_area(
    shape: Annotated[Shape, Choice("Shape", Shape)] = Shape.SPHERE,
    size: Annotated[Size | None, Choice("Named size", Size, blank="None")] = None,
    radius: Annotated[
        int, Integer("Radius or length", 1, 300, unit="Paces", when=lambda v: v["size"] is None)
    ] = 4,
    direction: Annotated[
        Direction, Choice("Direction", _DIRECTIONS, when=_is_aimed)
    ] = Direction.EAST,
    turn: Annotated[
        int, Integer("Turn further", -45, 45, unit="degrees", step=5, when=_is_aimed)
    ] = 0,
    width: Annotated[
        int, Integer("Width", 1, 60, unit="Paces", when=lambda v: v["shape"] is Shape.LINE)
    ] = 1,
    height: Annotated[
        int, Integer("Height", 1, 300, unit="Paces", when=lambda v: v["shape"] is Shape.CYLINDER)
    ] = 4,
    source: Annotated[
        Size, Choice("Source's size", Size, when=lambda v: v["shape"] is Shape.EMANATION)
    ] = Size.MEDIUM,
    from_side: Annotated[
        bool, Flag("From a Space's side", when=lambda v: v["shape"] is Shape.CONE)
    ] = False,
    reading: Annotated[Readings, readings_of(LARGE_SPHERE)] = DEFAULT_READINGS,
) -> Result:
    result = Result()
    paces, category = _measure(result, shape, size, radius)
    title = f"{category.label} {shape.label}"
    match shape:
        case Shape.CONE:
            template = effect_shapes.cone(paces, direction, turn, from_side=from_side)
        case Shape.LINE:
            template = effect_shapes.line(paces, direction, turn, width=width)
            title += f", {width} Paces wide" if width > 1 else ""
        case Shape.CUBE:
            template = effect_shapes.cube(paces, direction, turn)
        case Shape.EMANATION:
            template = effect_shapes.emanation(paces, squares_a_side(source))
        case _:
            template = effect_shapes.sphere(paces, reading)
            title += f", {counted(height, 'Pace')} high" if shape is Shape.CYLINDER else ""
    _explain_placement(result, shape, template, paces, (direction.bearing + turn) % 360)
    covered = template.spaces + len(template.spared)
    result.step(f"A Space is affected if at least half is covered: {covered} in all.")
    result.answer("Covers", "{spaces:Space}", spaces=template.spaces)
    is_sphere = not shape.is_aimed and shape is not Shape.EMANATION
    disputed = _compare_with_book(result, template, paces) if is_sphere else []
    result.answer("Size", "{size}", size=category.label)
    result.detail(
        "Length" if shape.is_aimed else "Radius",
        "{paces:Pace} ({feet} ft)",
        paces=paces,
        feet=paces * FEET_PER_PACE,
    )
    if not template.spaces:
        result.warn("Placed like this it half covers no Space. Try another direction or start.")
    result.show(EffectDrawing(title, template, disputed))
    return result


def _measure(result: Result, shape: Shape, size: Size | None, radius: int) -> tuple[int, Size]:
    """The Effect's radius or length and its category, from whichever of them was given."""
    paces = effect_shapes.paces_of(size, shape) if size else radius
    category = effect_shapes.size_of(paces, shape)
    listed = effect_shapes.paces_of(category, shape)
    measure = "length" if shape.is_aimed else "radius"
    text = f"A {category.label} {shape.label} has a {measure} of {counted(listed, 'Pace')}"
    if shape is Shape.LINE:
        multiple = effect_shapes.LINE_MULTIPLE[category]
        text += f" ({multiple} × its Size Radius of {effect_shapes.SIZE_RADIUS[category]})"
    if paces == listed:
        result.step(f"{text}.", rule=f"satora.{shape}")
    else:
        text += f". This one, of {paces}, counts as {category.label}."
        result.step(text, rule=f"satora.{shape}", ruling=BETWEEN_SIZES)
    return paces, category


def _explain_placement(
    result: Result, shape: Shape, template: Template, paces: int, bearing: int
) -> None:
    on_intersection = template.starts_at_intersection
    if shape is Shape.EMANATION:
        half, own = template.source_side / 2, counted(template.source_side**2, "Space")
        result.step(
            f"It reaches {paces} + {number(half)} = {number(paces + half)} Paces from the centre "
            f"of its source, and leaves out the source's own {own}.",
            ruling=EMANATION_EDGE,
        )
    elif not shape.is_aimed:
        result.step("It is centred on an intersection of four Spaces.")
    else:
        start = "at an intersection" if on_intersection else "midway along a Space's side"
        aim = f"{bearing}° clockwise from north" if bearing % 45 else list(Direction)[bearing // 45]
        shifted = shape is not Shape.CONE and not on_intersection
        result.step(
            f"It starts {start} and points {aim}.", ruling=LINE_PLACEMENT if shifted else None
        )
    if shape is Shape.CONE:
        result.step(f"Its far end is {counted(paces, 'Pace')} wide.", ruling=CONE_WIDTH)


def _compare_with_book(result: Result, sphere: Template, radius: int) -> list[tuple[int, int]]:
    """Show the printed count where it falls short, and return the squares that it misses."""
    missed = effect_shapes.beyond_printed_count(radius)
    if not missed:
        return []
    printed = PRINTED_SPACES[radius]
    if sphere.spared:
        text = f"The book prints {printed}, so the {len(missed)} least covered are left out."
        result.step(text, ruling=LARGE_SPHERE)
        return []
    result.answer("Book prints", "{printed_spaces}", printed_spaces=printed)
    result.step(
        f"The book prints {printed}, but the {len(missed)} least covered of these Spaces are "
        f"still {percent(sphere.outline.share(*missed[0]))} inside.",
        ruling=LARGE_SPHERE,
    )
    return list(missed)
