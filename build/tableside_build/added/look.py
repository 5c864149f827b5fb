"""An added book's colour and its site's icon."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

DEFAULT_COLOUR = (150, 40, 105)
# Relative luminances at which text has a contrast of 4.5 to 1, with room to spare, on each theme.
_LIGHTEST_ON_PAPER = 0.105
_DARKEST_AT_NIGHT = 0.42
_BEHIND_AN_ICON = "#23293a"


def readable_shades(colour: Sequence[int]) -> tuple[str, str]:
    """The nearest shades that can be read in the light theme and in the dark one."""
    light = next(each for each in _towards(colour, 0) if luminance(each) <= _LIGHTEST_ON_PAPER)
    dark = next(each for each in _towards(colour, 255) if luminance(each) >= _DARKEST_AT_NIGHT)
    return f"#{bytes(light).hex()}", f"#{bytes(dark).hex()}"


def luminance(colour: Sequence[int]) -> float:
    """As WCAG 2 defines it."""
    shares = (value / 255 for value in colour)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def icon_files(picture: Path) -> dict[str, bytes]:
    """What takes the place of our icons, by address."""
    small = _square(picture, 192)
    drawing = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 192 192">'
        '<clipPath id="c"><rect width="192" height="192" rx="42"/></clipPath>'
        '<image width="192" height="192" clip-path="url(#c)" '
        f'href="data:image/png;base64,{b64encode(small).decode()}"/></svg>'
    )
    return {
        "assets/icon-192.png": small,
        "assets/icon-512.png": _square(picture, 512),
        "assets/icon.svg": drawing.encode(),
    }


def _towards(colour: Sequence[int], end: int) -> Iterator[list[int]]:
    for percent in range(101):
        yield [round(min(value, 255) + (end - min(value, 255)) * percent / 100) for value in colour]


def _square(picture: Path, side: int) -> bytes:
    """A phone would show black wherever an icon is transparent."""
    with Image.open(picture) as opened:
        fitted = ImageOps.fit(ImageOps.exif_transpose(opened).convert("RGBA"), (side, side))
    backed = Image.alpha_composite(Image.new("RGBA", fitted.size, _BEHIND_AN_ICON), fitted)
    backed.convert("RGB").save(saved := BytesIO(), "PNG", optimize=True)
    return saved.getvalue()
