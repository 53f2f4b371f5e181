magic-3x3:
  puzzle: |
    0 0 0
    0 5 1
    2 0 0
  rating: 1.0
  band: easy
  shows: last-cell
magic-center-block:
  puzzle: |
    16 5 0 4
    0 11 0 14
    0 10 6 15
    0 8 0 0
  rating: 1.8
  band: medium
  shows: hidden-line
magic-three-clues:
  puzzle: |
    0 1 0
    0 5 3
    0 0 0
  rating: 2.0
  band: medium
  shows: only-number
magic-pairs:
  puzzle: |
    0 15 0 10
    12 0 0 0
    9 0 0 5
    7 0 2 0
  rating: 2.0
  band: medium
  shows: combinations
magic-five-clues:
  puzzle: |
    0 0 8 11
    0 0 0 0
    0 0 13 0
    0 9 0 7
  rating: 2.4
  band: medium
  shows: used-once
magic-5x5:
  puzzle: |
    21 2 0 0 14
    0 9 22 15 0
    0 25 0 0 0
    0 0 4 17 0
    12 18 6 24 0
  rating: 2.8
  band: hard
  shows: sum-bounds
magic-4x4:
  puzzle: |
    0 15 9 0
    3 0 12 0
    0 0 0 0
    0 0 0 0
  rating: 5.3
  band: expert
  shows: what-if
