title: Actions
nav:
  - actions.md
  - acts.md
  - reactions.md
