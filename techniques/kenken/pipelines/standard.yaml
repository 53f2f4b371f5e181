scale: pencil
path: short
basic: 3.6
bands: {easy: 1.9, medium: 2.9, hard: 4.9, expert: 7.9, extreme: }
growth:
  steps: [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48]
  nested: [16, 32, 64, 128, 256, 512, 1024]
  nodes: [8, 12]
rows:
  - {technique: last-cell, rating: 1.0}
  - {technique: naked-single, rating: 1.1}
  - {technique: hidden-single, rating: 1.2}
  - {technique: only-combination, rating: 1.3}
  - {technique: combinations, most: 3, rating: 1.7, routine: true}
  - {technique: partner, most: 3, rating: 1.9, routine: true}
  - {technique: naked-subset, size: 2, rating: 2.1}
  - {technique: combinations, most: 8, rating: 2.3, routine: true}
  - {technique: partner, rating: 2.4, routine: true}
  - {technique: placing, most: 3, rating: 2.7, routine: true}
  - {technique: must-hold, rating: 3.0}
  - {technique: hidden-subset, size: 2, rating: 3.1}
  - {technique: naked-subset, size: 3, rating: 3.2}
  - {technique: line-sum, lines: 1, rating: 3.3}
  - {technique: line-product, lines: 1, rating: 3.4}
  - {technique: combinations, rating: 3.5}
  - {technique: placing, rating: 3.5}
  - {technique: locked-in, rating: 3.6}
  - {technique: line-parity, lines: 1, rating: 3.8}
  - {technique: x-wing, size: 2, rating: 3.9}
  - {technique: blocked-combination, rating: 4.0}
  - {technique: hidden-subset, size: 3, rating: 4.1}
  - {technique: naked-subset, size: 4, rating: 4.2}
  - {technique: line-sum, lines: 4, rating: 4.3}
  - {technique: line-product, lines: 2, rating: 4.4}
  - {technique: line-parity, lines: 3, rating: 4.5}
  - {technique: x-wing, size: 3, rating: 4.6}
  - {technique: chain, rating: 4.7, growth: nodes}
  - technique: what-if
    rating: 5.0
    growth: steps
    guided: true
    tries: 4
    inside: [last-cell, naked-single, hidden-single, only-combination, partner, combinations, placing]
  - technique: what-if
    rating: 8.0
    growth: nested
    guided: true
    depth: 0
    tries: 2
    inside: [last-cell, naked-single, hidden-single, only-combination, partner, combinations, placing]
