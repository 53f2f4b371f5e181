scale: pencil
path: short
basic: 3.6
bands: {easy: 1.9, medium: 2.9, hard: 4.9, expert: 7.9, extreme: }
growth:
  steps: [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48]
  nested: [16, 32, 64, 128, 256, 512, 1024]
rows:
  - {technique: only-rectangle, rating: 1.0}
  - {technique: only-cover, rating: 1.5}
  - {technique: common-cells, rating: 2.0}
  - {technique: one-number-reaches, rating: 2.3}
  - {technique: two-cells, rating: 3.2}
  - {technique: stranded-cell, rating: 3.5}
  - {technique: no-room, rating: 4.0}
  - technique: what-if
    rating: 5.0
    growth: steps
    guided: true
    tries: 4
    inside: [only-rectangle, only-cover]
  - technique: what-if
    rating: 8.0
    growth: nested
    guided: true
    depth: 0
    tries: 2
    inside: [only-rectangle, only-cover]
