scale: numberlink
rows:
  - {technique: forced-extension, rating: 1.0}
  - {technique: no-mixing, rating: 1.1}
  - {technique: no-loop, rating: 1.2}
  - {technique: fill, rating: 1.3}
  - {technique: dead-end, rating: 1.4}
