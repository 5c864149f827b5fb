"""The card as HTML. Each button says in `data-do` what it asks of `actions`."""
