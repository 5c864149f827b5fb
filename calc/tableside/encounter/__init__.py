"""The encounter tracker: `machine.apply(fight, event)` over frozen data, saved and drawn."""
