scale: futoshiki
growth:
  steps: [2, 4, 8, 16, 32]
rows:
  - {technique: only-number, rating: 1.0}
  - {technique: only-place, rating: 1.5}
  - {technique: sign, rating: 2.0}
  - {technique: what-if, rating: 5.0, growth: steps, inside: [only-number, only-place, sign]}
  - {technique: what-if, rating: 9.0, depth: 0, inside: [only-number, only-place, sign]}
