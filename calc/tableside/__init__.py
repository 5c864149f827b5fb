"""Rules of tabletop books as typed functions, and the calculators declared on them."""

from tableside._released import finder

finder.install()
