title: Block combat
nav:
  - index.md
  - start-here.md
  - on-your-turn.md
  - quick-reference.md
  - stats.md
  - movement.md
  - attacking.md
  - actions.md
  - bonus-actions.md
  - reactions.md
  - undefined-terms.md
  - rulings.md
  - errata.md
