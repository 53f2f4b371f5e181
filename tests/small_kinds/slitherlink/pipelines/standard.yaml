rows:
  - {technique: clue, rating: 1.0}
  - {technique: dot, rating: 1.1}
  - {technique: early-loop, rating: 2.0}
  - {technique: closed-loop, rating: 2.0}
  - {technique: parity, rating: 3.0}
  - {technique: trial, rating: 5.0}
