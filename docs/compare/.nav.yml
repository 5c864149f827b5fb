title: Across the books
nav:
  - index.md
  - Dazed: dazed.md
  - Dying: dying.md
  - Exhaustion: exhaustion.md
  - Flanking: flanking.md
  - Grappling: grappling.md
  - Initiative: initiative.md
  - Jumping: jumping.md
  - Opportunity attacks: opportunity-attacks.md
  - Surprise: surprise.md
