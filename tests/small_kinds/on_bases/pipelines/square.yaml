rows:
  - {technique: hidden-single, rating: 1.0}
  - {technique: naked-single, rating: 1.5}
  - {technique: naked-subset, rating: 2.5}
  - {technique: x-wing, rating: 3.0}
