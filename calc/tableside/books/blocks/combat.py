"""What happens to a creature in a fight of block combat."""

from tableside.books.blocks.conditions import CONDITIONS
from tableside.books.blocks.rules import Rules
from tableside.books.blocks.sheet import Sheet
from tableside.core import book


class Combat(book.Combat[Sheet, Rules]):
    sheet, rules, conditions = Sheet, Rules, CONDITIONS
