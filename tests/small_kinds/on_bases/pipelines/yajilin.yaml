rows:
  - {technique: closed-loop, rating: 1.0}
  - {technique: one-rule, rating: 1.0}
  - {technique: early-loop, rating: 2.0}
  - {technique: passage, rating: 3.0}
  - {technique: two-openings, rating: 4.0}
  - {technique: what-if, rating: 5.0, inside: [one-rule, early-loop]}
