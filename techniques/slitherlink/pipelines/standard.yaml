scale: pencil
path: short
basic: 3.6
bands: {easy: 1.9, medium: 2.9, hard: 4.9, expert: 7.9, extreme: }
growth:
  steps: [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48]
  nested: [16, 32, 64, 128, 256, 512, 1024]
  dots: [4, 8, 16, 32]
rows:
  - {technique: closed-loop, rating: 1.0}
  - {technique: clue-count, rating: 1.0}
  - {technique: dot-count, rating: 1.1}
  - {technique: corner, rating: 1.5}
  - {technique: threes-side-by-side, rating: 1.7, routine: true}
  - {technique: diagonal-threes, rating: 1.8, routine: true}
  - {technique: early-loop, rating: 1.9, routine: true}
  - {technique: line-at-a-clue, rating: 2.2, routine: true}
  - {technique: clue-and-dots, rating: 2.8}
  - {technique: passage, rating: 3.1}
  - {technique: two-clues, rating: 3.4}
  - {technique: diagonal-of-twos, rating: 3.6}
  - {technique: inside-and-outside, rating: 4.0, growth: dots}
  - {technique: colors, rating: 4.4, growth: dots}
  - {technique: cut-off, rating: 4.8}
  - technique: what-if
    rating: 5.0
    growth: steps
    guided: true
    tries: 4
    inside: [clue-count, dot-count, early-loop, cut-off]
  - technique: what-if
    rating: 8.0
    growth: nested
    guided: true
    depth: 0
    tries: 2
    inside: [clue-count, dot-count, early-loop, cut-off]
