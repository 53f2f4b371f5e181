scale: numberlink
path: short
basic: 3.8
prefer: [corner, stretch, forced-extension, fill, diagonal-chain]
bands: {easy: 2.4, medium: 2.8, hard: 4.9, expert: 5.5, extreme: }
growth:
  diagonal: [1, 2, 3, 5, 8]
  # A stretch rates as the hardest of its reasons: a U-turn, a touch, or a diagonal.
  stretch: [0, 0, 1, 1, 2, 3, 4, 6, 9]
  pairs: [3, 4]
  width: [2, 3]
  area: [8, 16]
  case: [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 50]
rows:
  - {technique: forced-extension, rating: 1.0, choosing: {lines: 3}}
  - {technique: no-mixing, rating: 1.1}
  - {technique: no-loop, rating: 1.2}
  - {technique: fill, rating: 1.3}
  - {technique: dead-end, rating: 1.4}
  - {technique: corner, rating: 2.0, routine: true}
  - {technique: no-u-turn, rating: 2.1, routine: true}
  - {technique: no-self-touch, rating: 2.3, routine: true}
  - {technique: no-mixing, rating: 2.4, across: cell, routine: true}
  - {technique: diagonal-chain, rating: 2.5, growth: diagonal, pool: bends, routine: true, choosing: {draws: true}}
  - {technique: stretch, rating: 2.1, growth: stretch, pool: bends, routine: true, choosing: {lines: 3}}
  - {technique: along-the-wall, rating: 3.1}
  - {technique: two-for-two, rating: 3.2}
  - {technique: pocket, rating: 3.3}
  - {technique: reach, rating: 3.4}
  - {technique: bottleneck, rating: 3.6}
  - {technique: crossing, rating: 3.8}
  - {technique: which-side, rating: 4.0, growth: pairs}
  - {technique: gap, rating: 4.3, growth: width}
  - {technique: parity, rating: 4.5, growth: area}
  - {technique: diagonal-wall, rating: 4.8}
  - {technique: blind-alley, rating: 4.9}
  - technique: what-if
    rating: 5.0
    growth: case
    sieve: 6
    inside: [corner, stretch, forced-extension, no-mixing, no-loop, fill, dead-end, no-u-turn, no-self-touch,
      diagonal-chain]
  - technique: what-if
    rating: 5.5
    growth: case
    sieve: 30
    tries: 1
    inside: [corner, stretch, forced-extension, no-mixing, no-loop, fill, dead-end, no-u-turn, no-self-touch,
      diagonal-chain, two-for-two]
  - technique: what-if
    rating: 8.0
    growth: case
    depth: 0
    sieve: 2
    tries: 1
    inside: [corner, stretch, forced-extension, no-mixing, no-loop, fill, dead-end, no-u-turn, no-self-touch,
      diagonal-chain]
