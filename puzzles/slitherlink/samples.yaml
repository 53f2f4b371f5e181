slither-dot-count:
  puzzle: |
    0 0 0 2 .
    1 1 . . .
    3 2 . . 2
    3 2 3 . 1
    . . . 1 2
  rating: 1.1
  band: easy
  shows: dot-count
slither-corner:
  puzzle: |
    . . . 2 .
    . 3 2 . 2
    . . 3 2 2
    . 3 . 0 2
    . . 1 . 2
  rating: 1.5
  band: easy
  shows: corner
slither-threes-side-by-side:
  puzzle: |
    1 . . . 0
    . 3 . 2 2
    3 . . . .
    3 1 . . .
    3 . 1 2 3
  rating: 1.7
  band: easy
  shows: threes-side-by-side
slither-closed-loop:
  puzzle: |
    2 1 2 1 .
    2 . . 3 .
    . 3 . . .
    . 3 . . .
    . . . 2 0
  rating: 1.7
  band: easy
  shows: closed-loop
slither-diagonal-threes:
  puzzle: |
    1 . . . 0
    3 . 1 2 1
    . . . 2 .
    3 1 . 0 2
    . 3 . 2 2
  rating: 1.8
  band: easy
  shows: diagonal-threes
slitherlink:
  puzzle: |
    . 2 2 . . . 1
    . . 3 . . . .
    . 3 . . 2 0 2
    2 . . . . 1 .
    . . 2 1 3 . .
    . 0 2 . 2 . 2
    . 1 1 . . 3 3
  rating: 1.9
  band: easy
slither-early-loop:
  puzzle: |
    . . . . .
    3 . . . .
    . 1 2 0 1
    1 . . . .
    . 1 1 3 1
  rating: 1.9
  band: easy
  shows: early-loop
slither-clue-count:
  puzzle: |
    3 . 0 . 3
    . . 3 . .
    . 2 . . 3
    1 2 . . .
    . . . 1 .
  rating: 1.9
  band: easy
  shows: clue-count
slither-line-at-a-clue:
  puzzle: |
    3 3 . . 1
    . . . 2 0
    . 1 . . .
    2 3 1 1 3
    . . 1 2 .
  rating: 2.2
  band: medium
  shows: line-at-a-clue
slither-clue-and-dots:
  puzzle: |
    . 1 2 1 .
    3 . . 1 .
    . . . . 2
    . 2 3 2 2
    . 3 1 2 .
  rating: 2.8
  band: medium
  shows: clue-and-dots
slither-passage:
  puzzle: |
    . 3 3 . . 0
    . . . . . 0
    1 . 3 . 3 .
    1 . . . . 3
    1 1 . . . 1
    . 1 . . . 1
  rating: 3.1
  band: hard
  shows: passage
slither-two-clues:
  puzzle: |
    3 1 . 1 1
    3 . . . .
    . . 2 2 1
    2 1 3 . .
    . . . . 3
  rating: 3.4
  band: hard
  shows: two-clues
slither-diagonal-of-twos:
  puzzle: |
    0 1 . 3 .
    . . 2 . 1
    . 1 . 3 2
    2 1 2 . .
    . . 2 . 3
  rating: 3.6
  band: hard
  shows: diagonal-of-twos
slither-inside-and-outside:
  puzzle: |
    . . 3 2 1
    . 1 . . .
    . . 1 . 3
    2 . 1 . .
    . . 1 1 3
  rating: 4.0
  band: hard
  shows: inside-and-outside
slither-cut-off:
  puzzle: |
    . . . . .
    . 1 0 3 .
    3 . . . 2
    . 2 . . .
    3 . 2 . 3
  rating: 4.1
  band: hard
  shows: cut-off
slither-colors:
  puzzle: |
    . . 1 . . 3
    2 . . . 1 2
    3 . . 3 . 2
    3 . . . . 1
    . . . . . 1
    2 1 3 1 . 3
  rating: 4.4
  band: hard
  shows: colors
slither-what-if:
  puzzle: |
    . . . . 3
    1 2 1 3 .
    . . . 1 2
    2 . . 2 2
    . 3 2 . .
  rating: 5.5
  band: expert
  shows: what-if
