scale: pencil
path: short
basic: 3.6
bands: {easy: 1.9, medium: 2.9, hard: 4.9, expert: 7.9, extreme: }
growth:
  steps: [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48]
  nested: [16, 32, 64, 128, 256, 512, 1024]
  islands: [4, 8, 16, 32]
rows:
  - {technique: last-number, rating: 1.0}
  - {technique: finished-island, rating: 1.0}
  - {technique: no-crossing, rating: 1.0}
  - {technique: one-neighbor, rating: 1.1}
  - {technique: just-enough, rating: 1.2}
  - {technique: one-each-way, rating: 1.5, routine: true}
  - {technique: others-fall-short, rating: 2.0, routine: true}
  - {technique: isolated-pair, rating: 2.3, routine: true}
  - {technique: only-link, rating: 2.6, growth: islands}
  - {technique: isolated-group, rating: 2.8, growth: islands}
  - {technique: way-out, rating: 3.6, growth: islands}
  - {technique: parity, rating: 4.0, growth: islands}
  - {technique: crowding-out, rating: 4.6}
  - {technique: too-many, rating: 1.0}
  - technique: what-if
    rating: 5.0
    growth: steps
    guided: true
    tries: 4
    inside: [last-number, finished-island, no-crossing, one-neighbor, just-enough, one-each-way, others-fall-short, only-link, too-many]
  - technique: what-if
    rating: 8.0
    growth: nested
    guided: true
    depth: 0
    tries: 2
    inside: [last-number, finished-island, no-crossing, one-neighbor, just-enough, one-each-way, others-fall-short, only-link, too-many]
