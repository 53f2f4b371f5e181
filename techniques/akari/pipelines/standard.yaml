scale: pencil
path: short
basic: 3.6
bands: {easy: 1.9, medium: 2.9, hard: 4.9, expert: 7.9, extreme: }
growth:
  steps: [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48]
  nested: [16, 32, 64, 128, 256, 512, 1024]
rows:
  - {technique: spent-number, rating: 1.0}
  - {technique: full-number, rating: 1.0}
  - {technique: only-source, rating: 1.3, routine: true}
  - {technique: diagonal, rating: 1.8, routine: true}
  - {technique: shut-out, rating: 2.3, routine: true}
  - {technique: two-numbers, rating: 2.6}
  - {technique: starved-number, rating: 3.2}
  - {technique: starved-cell, rating: 3.4}
  - {technique: counting-bulbs, rating: 4.0, needs: 2}
  - {technique: counting-bulbs, rating: 4.6, needs: 3}
  - technique: what-if
    rating: 5.0
    growth: steps
    guided: true
    tries: 4
    inside: [spent-number, full-number, only-source]
  - technique: what-if
    rating: 8.0
    growth: nested
    guided: true
    depth: 0
    tries: 2
    inside: [spent-number, full-number, only-source]
