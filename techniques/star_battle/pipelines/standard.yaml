scale: pencil
path: short
basic: 3.6
bands: {easy: 1.9, medium: 2.9, hard: 4.9, expert: 7.9, extreme: }
growth:
  steps: [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48]
  nested: [16, 32, 64, 128, 256, 512, 1024]
  units: [2, 3, 3, 4, 4, 5]
  lines: [1, 2, 3, 4]
rows:
  - {technique: beside-a-star, rating: 1.0}
  - {technique: finished-unit, rating: 1.0}
  - {technique: last-places, rating: 1.1}
  - {technique: only-fit, rating: 1.4, routine: true}
  - {technique: region-in-a-line, rating: 1.5, routine: true}
  - {technique: touching-all, rating: 1.7, routine: true}
  - {technique: blocks, rating: 1.9, routine: true}
  - {technique: crowding, rating: 2.3, routine: true}
  - {technique: shadow, rating: 2.5}
  - {technique: counting-regions, rating: 2.8, growth: units}
  - {technique: squeeze, rating: 3.4}
  - {technique: leftovers, rating: 3.9, growth: lines}
  - {technique: crowding-several, rating: 4.5, growth: lines}
  - technique: what-if
    rating: 5.0
    growth: steps
    guided: true
    tries: 4
    inside: [beside-a-star, finished-unit, last-places]
  - technique: what-if
    rating: 6.5
    growth: steps
    tries: 2
    longest: 32
    inside: [beside-a-star, finished-unit, last-places, only-fit, touching-all, blocks, crowding]
  - technique: what-if
    rating: 8.0
    growth: nested
    guided: true
    depth: 0
    tries: 2
    inside: [beside-a-star, finished-unit, last-places]
