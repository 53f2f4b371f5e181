scale: samegame
bands: {easy: 2.1, medium: 2.3, hard: 4.9, expert: }
growth:
  worse-moves: [0, 1, 2, 3, 4, 5, 6, 7, 8]
rows:
  - {technique: only-move, rating: 1.0}
  - {technique: best-move, rating: 2.0, growth: worse-moves}
  - {technique: searched-move, rating: 5.0}
