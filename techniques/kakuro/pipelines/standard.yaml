scale: pencil
path: short
basic: 3.4
bands: {easy: 1.9, medium: 2.9, hard: 4.9, expert: 7.9, extreme: }
growth:
  steps: [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48]
  nested: [16, 32, 64, 128, 256, 512, 1024]
  runs: [4, 6, 8, 12, 16]
rows:
  - {technique: last-cell, rating: 1.0}
  - {technique: naked-single, rating: 1.1}
  - {technique: crossing-runs, rating: 1.2}
  - {technique: only-combination, rating: 1.4}
  - {technique: hidden-single, rating: 1.7, routine: true}
  - {technique: partner, most: 3, rating: 1.8, routine: true}
  - {technique: combinations, most: 2, rating: 2.0, routine: true}
  - {technique: bounds, rating: 2.1, routine: true}
  - {technique: naked-subset, size: 2, rating: 2.3}
  - {technique: combinations, most: 5, rating: 2.5}
  - {technique: partner, rating: 2.6}
  - {technique: hidden-subset, size: 2, rating: 2.7}
  - {technique: naked-subset, size: 3, rating: 2.8}
  - {technique: placing, most: 2, rating: 3.0}
  - {technique: combinations, rating: 3.1}
  - {technique: hidden-subset, size: 3, rating: 3.2}
  - {technique: naked-subset, size: 4, rating: 3.3}
  - {technique: placing, rating: 3.4}
  - {technique: area-sum, cells: 1, rating: 3.6, growth: runs}
  - {technique: area-sum, cells: 2, rating: 4.2, growth: runs}
  - technique: what-if
    rating: 5.0
    growth: steps
    guided: true
    tries: 4
    inside: [last-cell, naked-single, only-combination, hidden-single, partner, combinations, bounds, placing]
  - technique: what-if
    rating: 8.0
    growth: nested
    guided: true
    depth: 0
    tries: 2
    inside: [last-cell, naked-single, only-combination, hidden-single, partner, combinations, bounds, placing]
