"""What happens to a creature in a fight of Pen & Dagger."""

from tableside.books.pen_and_dagger.conditions import CONDITIONS
from tableside.books.pen_and_dagger.rules import Rules
from tableside.books.pen_and_dagger.sheet import Sheet
from tableside.core import book


class Combat(book.Combat[Sheet, Rules]):
    sheet, rules, conditions = Sheet, Rules, CONDITIONS
