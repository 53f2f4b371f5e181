# The bands are the levels of Simon Tatham's Map: easy, normal, hard and unreasonable.
scale: map
path: short
basic: 2.0
growth:
  nodes: [8, 10, 12, 16, 20, 24, 32]
  steps: [4, 6, 8, 12, 16, 24, 32, 48]
rows:
  - {technique: too-few-colors, rating: 1.0, routine: false}
  - {technique: fewest-colors, rating: 1.0, routine: false}
  - {technique: name-colors, rating: 1.0, routine: false}
  - {technique: last-color, rating: 1.0}
  - {technique: choose-color, rating: 1.0, routine: false, only_free: true}
  - {technique: color-pair, rating: 2.0}
  - {technique: color-chain, rating: 3.0, growth: nodes}
  - {technique: choose-color, rating: 1.0, routine: false}
  - {technique: what-if, rating: 5.0, growth: steps, inside: [last-color], tries: 12}
  - {technique: what-if, rating: 6.5, growth: steps, inside: [last-color, color-pair, color-chain], regions: 100, tries: 6}
  - {technique: what-if, rating: 9.0, growth: steps, inside: [last-color, color-pair], depth: 2, regions: 16, tries: 1}
  - {technique: what-if, rating: 10.0, growth: steps, inside: [last-color, color-pair], depth: 3, regions: 3, tries: 1}
  - {technique: too-few-colors, rating: 10.9, by_cases: true}
