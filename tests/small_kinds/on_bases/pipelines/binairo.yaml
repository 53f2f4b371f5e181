rows:
  - {technique: naked-single, rating: 1.0}
  - {technique: ones, rating: 1.1}
