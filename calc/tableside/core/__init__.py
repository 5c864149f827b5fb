"""What every book shares: dice, rulings, tables and text. It names no book."""
