scale: explainer
rows:
  - {technique: full-house, rating: 1.0}
  - {technique: hidden-single, rating: 1.2, within: box}
  - {technique: hidden-single, rating: 1.5, within: line}
  - {technique: direct-pointing, rating: 1.7}
  - {technique: direct-claiming, rating: 1.9}
  - {technique: direct-hidden-pair, rating: 2.0}
  - {technique: naked-single, rating: 2.3}
  - {technique: direct-hidden-triple, rating: 2.5}
  - {technique: pointing, rating: 2.6}
  - {technique: claiming, rating: 2.8}
  - {technique: naked-pair, rating: 3.0}
  - {technique: x-wing, rating: 3.2}
  - {technique: hidden-pair, rating: 3.4}
  - {technique: naked-triple, rating: 3.6}
  - {technique: swordfish, rating: 3.8}
  - {technique: hidden-triple, rating: 4.0}
