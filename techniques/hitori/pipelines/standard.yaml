scale: pencil
path: short
basic: 3.6
bands: {easy: 1.9, medium: 2.9, hard: 4.9, expert: 7.9, extreme: }
growth:
  steps: [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48]
  nested: [16, 32, 64, 128, 256, 512, 1024]
  cells: [3, 6, 10, 16, 24, 32]
rows:
  - {technique: beside-shaded, rating: 1.0}
  - {technique: circled-twin, rating: 1.1}
  - {technique: sandwich, rating: 1.3}
  - {technique: pair-and-third, rating: 1.5}
  - {technique: corner, rating: 1.7, routine: true}
  - {technique: no-cutting-off, rating: 1.9, growth: cells, routine: true}
  - {technique: offset-pairs, rating: 2.8}
  - {technique: twins-cut-off, rating: 3.3}
  - {technique: shade-and-cut, rating: 3.6}
  - {technique: shade-and-cut, rating: 4.2, twins: 2, label: shade-and-cut-twice}
  - technique: what-if
    rating: 5.0
    growth: steps
    guided: true
    tries: 4
    inside: [beside-shaded, circled-twin, no-cutting-off]
  - technique: what-if
    rating: 8.0
    growth: nested
    guided: true
    depth: 0
    tries: 2
    inside: [beside-shaded, circled-twin, no-cutting-off]
