scale: pencil
path: short
basic: 3.6
bands: {easy: 1.9, medium: 2.9, hard: 4.9, expert: 7.9, extreme: }
growth:
  steps: [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48]
  nested: [16, 32, 64, 128, 256, 512, 1024]
  cells: [4, 8, 16, 32]
  edges: [2, 3, 5, 8]
rows:
  - {technique: closed-loop, rating: 1.0}
  - {technique: no-fork, rating: 1.0}
  - {technique: at-the-border, rating: 1.0}
  - {technique: white-pearl, rating: 1.1}
  - {technique: black-pearl, rating: 1.1}
  - {technique: one-way-on, rating: 1.1}
  - {technique: dead-end, rating: 1.2}
  - {technique: side-by-side, rating: 1.6, routine: true}
  - {technique: no-turn, rating: 1.8, routine: true}
  - {technique: early-loop, rating: 1.9, routine: true}
  - {technique: cut-off, rating: 1.9}
  - {technique: black-and-whites, rating: 2.2, routine: true}
  - {technique: short-circuit, rating: 2.5, growth: edges}
  - {technique: clash, rating: 3.2}
  - {technique: pearl-closes-loop, rating: 3.4}
  - {technique: either-way, rating: 3.5}
  - {technique: parity, rating: 4.0, growth: cells}
  - {technique: two-openings, rating: 4.1, growth: cells}
  - technique: what-if
    rating: 5.0
    growth: steps
    guided: true
    tries: 4
    inside: [no-fork, white-pearl, black-pearl, one-way-on, dead-end, no-turn, early-loop, closed-loop, cut-off, parity]
  - technique: what-if
    rating: 8.0
    growth: nested
    guided: true
    depth: 0
    tries: 2
    inside: [no-fork, white-pearl, black-pearl, one-way-on, dead-end, no-turn, early-loop, closed-loop, cut-off, parity]
