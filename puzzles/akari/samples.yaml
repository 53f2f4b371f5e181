akari-full-number:
  puzzle: |
    . . . . .
    x . . . 3
    . 3 . x .
    x . . . 2
    . . . . .
  rating: 1.0
  band: easy
  shows: full-number
akari-easy:
  puzzle: |
    1 . . 2 . x .
    1 . . . . . .
    . . . . . . 1
    . . . . . . .
    x . . . . . .
    . . . . . . 1
    . x . 1 . . x
  rating: 1.3
  band: easy
akari-spent-number:
  puzzle: |
    x . . . .
    . . 4 . .
    . 4 . x .
    . . x . .
    . . . . 0
  rating: 1.3
  band: easy
  shows: spent-number
akari-only-source:
  puzzle: |
    . . . . 2 .
    0 x x . . .
    . . . . . x
    0 . . . . .
    . . . x 2 0
    . 2 . . . .
  rating: 1.3
  band: easy
  shows: only-source
akari-diagonal:
  puzzle: |
    . . . . 2 .
    . x . . . .
    1 . . 3 . .
    . . 2 . . x
    . . . . 1 .
    . x . . . .
  rating: 1.8
  band: easy
  shows: diagonal
akari-shut-out:
  puzzle: |
    0 . x . 2 .
    . . . . . 1
    . . . 1 . .
    . . 1 . . .
    1 . . . . .
    . 2 . 2 . 0
  rating: 2.3
  band: medium
  shows: shut-out
akari:
  puzzle: |
    . . 2 . . x . . . .
    . . . . x . . . 1 .
    . x x 2 . . . . x .
    . . . . . x . . . .
    . . . . . . . 1 . .
    . . 0 . . . . . . .
    . . . . x . . . . .
    . x . . . . 2 1 1 .
    . 2 . . . x . . . .
    . . . . 2 . . x . .
  rating: 2.6
  band: medium
akari-two-numbers:
  puzzle: |
    . . . . x .
    1 0 2 . 1 .
    . . . . . .
    . . . . . .
    . 1 . 2 1 0
    . x . . . .
  rating: 2.6
  band: medium
  shows: two-numbers
akari-hard:
  puzzle: |
    . . . . . . 1
    . . 1 0 . . .
    . . 0 . . . 1
    0 . . . . . 1
    1 . . . 0 . .
    . . . 1 1 . .
    1 . . . . . .
  rating: 3.2
  band: hard
akari-starved-number:
  puzzle: |
    . 2 . x 0 .
    . . . . . .
    . 2 x . . .
    . . . x 2 .
    . . . . . .
    . 0 1 . 2 .
  rating: 3.2
  band: hard
  shows: starved-number
akari-starved-cell:
  puzzle: |
    . . 1 . . .
    1 1 0 . . .
    . . . . . 0
    1 . . . . .
    . . . 1 0 1
    . . . 0 . .
  rating: 3.4
  band: hard
  shows: starved-cell
akari-counting-bulbs:
  puzzle: |
    . . . . x .
    0 . . . . 1
    . . . . 0 1
    0 1 . . . .
    x . . . . 1
    . 2 . . . .
  rating: 4.0
  band: hard
  shows: counting-bulbs
akari-expert:
  puzzle: |
    1 1 . 1 . . .
    . . . . . 0 .
    2 . . . . . .
    . 1 . . . 0 .
    . . . . . . 1
    . 1 . . . . .
    . . . 1 . 1 1
  rating: 5.0
  band: expert
akari-what-if:
  puzzle: |
    . . . . 0 1
    . 1 . . 1 .
    . . . . 1 .
    . 1 . . . .
    . 0 . . 1 .
    0 0 . . . .
  rating: 5.1
  band: expert
  shows: what-if
