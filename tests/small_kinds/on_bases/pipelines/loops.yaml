rows:
  - {technique: closed-loop, rating: 1.0}
  - {technique: number, rating: 1.0}
  - {technique: dot, rating: 1.1}
  - {technique: corner, rating: 1.5}
  - {technique: early-loop, rating: 2.0}
  - {technique: passage, rating: 3.0}
  - {technique: two-openings, rating: 4.0}
