scale: pencil
path: short
basic: 3.6
bands: {easy: 1.9, medium: 2.9, hard: 4.9, expert: 7.9, extreme: }
growth:
  steps: [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48]
  nested: [16, 32, 64, 128, 256, 512, 1024]
  nodes: [8, 12]
rows:
  - {technique: clue-of-n, rating: 1.0}
  - {technique: clue-of-one, rating: 1.0}
  - {technique: naked-single, rating: 1.1}
  - {technique: hidden-single, rating: 1.2}
  - {technique: facing-clues, rating: 1.3}
  - {technique: distance, rating: 1.4}
  - {technique: clue-of-two, rating: 1.8, routine: true}
  - {technique: whole-line, most: 1, rating: 1.9, routine: true}
  - {technique: tallest, rating: 2.2}
  - {technique: naked-subset, size: 2, rating: 2.3}
  - {technique: whole-line, most: 3, rating: 2.6}
  - {technique: count-seen, rating: 2.9}
  - {technique: hidden-subset, size: 2, rating: 3.1}
  - {technique: naked-subset, size: 3, rating: 3.2}
  - {technique: whole-line, most: 6, rating: 3.4}
  - {technique: x-wing, size: 2, rating: 3.9}
  - {technique: hidden-subset, size: 3, rating: 4.1}
  - {technique: naked-subset, size: 4, rating: 4.2}
  - {technique: whole-line, most: 24, rating: 4.4}
  - {technique: x-wing, size: 3, rating: 4.6}
  - {technique: chain, rating: 4.7, growth: nodes}
  - {technique: whole-line, rating: 4.9}
  - technique: what-if
    rating: 5.0
    growth: steps
    guided: true
    tries: 4
    inside: [clue-of-one, naked-single, hidden-single, clue-of-two, tallest, count-seen, whole-line]
  - technique: what-if
    rating: 8.0
    growth: nested
    guided: true
    depth: 0
    tries: 2
    inside: [clue-of-one, naked-single, hidden-single, clue-of-two, tallest, count-seen, whole-line]
