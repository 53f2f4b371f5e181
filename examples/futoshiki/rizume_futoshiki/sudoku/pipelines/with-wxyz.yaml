extends: standard
rows:
  - {technique: wxyz-wing, rating: 4.6, pool: patterns, before: hidden-rectangle}
