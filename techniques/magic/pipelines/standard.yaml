scale: magic
path: short
basic: 3.8
bands: {easy: 1.5, medium: 2.5, hard: 4.9, expert: 6.9, extreme: }
growth:
  steps: [2, 3, 4, 6, 8, 10, 12, 16, 20, 24]
  nested: [16, 32, 64, 128, 256, 512, 1024]
rows:
  - {technique: magic-sum, rating: 1.0}
  - {technique: last-cell, rating: 1.0}
  - {technique: only-number, rating: 1.2}
  - {technique: used-once, rating: 1.4}
  - {technique: hidden-line, rating: 1.8, cells: 1, lines: 5, label: hidden-last}
  - {technique: combinations, rating: 2.0, cells: 2, most: 18, label: pairs}
  - {technique: hidden-line, rating: 2.4, cells: 2, lines: 2, label: hidden-pairs}
  - {technique: sum-bounds, rating: 2.8}
  - {technique: hidden-line, rating: 3.0, cells: 1, label: long-hidden-last}
  - {technique: combinations, rating: 3.4, cells: 3}
  - {technique: hidden-line, rating: 3.6, cells: 2, label: long-hidden-pairs}
  - {technique: hidden-line, rating: 3.8, cells: 3, lines: 6}
  - technique: what-if
    rating: 5.0
    growth: steps
    inside: [magic-sum, last-cell, only-number, used-once, hidden-last, pairs, hidden-pairs, sum-bounds,
             long-hidden-last, combinations, long-hidden-pairs]
  - technique: what-if
    rating: 7.0
    growth: nested
    depth: 0
    inside: [magic-sum, last-cell, only-number, used-once, hidden-last, pairs, hidden-pairs, sum-bounds,
             long-hidden-last, combinations, long-hidden-pairs]
