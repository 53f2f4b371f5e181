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
  rating: 1.8
  band: medium
  shows: hidden-line
magic-pairs:
  puzzle: |
    8 0 0 0
    0 0 0 0
    11 14 0 0
    2 0 0 9
  rating: 2.0
  band: medium
  shows: combinations
magic-five-clues:
  puzzle: |
    0 0 8 11
    0 0 0 0
    0 0 13 0
    0 9 0 7
  rating: 3.4
  band: hard
  shows: only-number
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
  rating: 3.8
  band: hard
  shows: used-once
magic-what-if:
  puzzle: |
    0 0 0 2
    0 1 0 0
    10 0 0 0
    0 0 4 0
  rating: 5.4
  band: expert
  shows: what-if
magic-find-the-sum:
  puzzle: |
    . 16 . 11
    . . 19 33
    12 26 15 .
    31 18 . .
  rating: 1.0
  band: easy
  shows: magic-sum
magic-negative:
  puzzle: |
    numbers: -4 to 4
    3 . .
    . . 2
    . . .
  rating: 1.8
  band: medium
  shows: hidden-line
magic-decimals:
  puzzle: |
    sum: 4.5
    . . 1.7
    . . .
    . 2.4 .
  rating: 1.8
  band: medium
  shows: hidden-line
