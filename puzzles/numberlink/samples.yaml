first-lines:
  puzzle: |
    3 . . . .
    . 2 5 4 .
    . 1 . . .
    . . . 4 .
    3 1 5 2 .
  rating: 1.0
  band: easy
  shows: forced-extension
link-no-mixing:
  puzzle: |
    . . . 1 . .
    2 3 . 2 4 .
    . . . . . .
    . 5 4 3 . .
    . . . 5 . .
    . . . . . 1
  rating: 1.3
  band: easy
  shows: no-mixing
link-no-loop:
  puzzle: |
    . 1 . . .
    . . . . .
    2 . . 1 .
    . 2 . . .
  options: {rules: fill}
  rating: 1.3
  band: easy
  shows: no-loop
link-fill:
  puzzle: |
    . 1 2 . .
    . . . 3 .
    . . 4 . .
    . 3 . 2 4
    . 1 . . .
  rating: 1.3
  band: easy
  shows: fill
link-dead-end:
  puzzle: |
    . . . 3 .
    . . . . .
    . 1 2 2 .
    . . 3 1 .
  rating: 1.4
  band: easy
  shows: dead-end
link-corner:
  puzzle: |
    . . 1 . . . .
    1 2 . . 3 . .
    . . 4 . 5 . .
    . 6 . . 6 . .
    4 . 5 . . . .
    3 . . . . . .
    . . . . . 2 .
  rating: 2.0
  band: easy
  shows: corner
link-no-u-turn:
  puzzle: |
    . . . . . .
    . 1 . . 1 .
    . 2 3 2 . .
    4 . . . . .
    5 . . . 4 .
    . . . 5 3 .
  rating: 2.1
  band: easy
  shows: no-u-turn
link-no-self-touch:
  puzzle: |
    . . . . . 1 .
    2 . 3 4 . 2 .
    . . 5 . . . .
    . 6 . . . 6 .
    . . . 4 . . .
    . . . . 5 1 .
    3 . . . . . .
  rating: 2.3
  band: easy
  shows: no-self-touch
link-diagonal-chain:
  puzzle: |
    1 2 . . . . 3
    . . . . . . .
    . . . 4 . . .
    . 5 . 1 . . .
    . 6 . 3 . . .
    . . . 5 . 2 .
    4 . . 6 . . .
  rating: 2.6
  band: medium
  shows: diagonal-chain
link-stretch:
  puzzle: |
    . . . . . . . .
    . 1 . . . . . .
    . . 2 3 . 4 . .
    . . . 5 . . . .
    . 3 . . . . . .
    . . . . . . 1 .
    . 4 . . . . 5 .
    . . . 2 . . . .
  rating: 3.3
  band: hard
  shows: stretch
link-two-for-two:
  puzzle: |
    1 2 . . . 3
    . . . 4 2 .
    . . 3 . . .
    . . . . 5 .
    . 5 . . 4 .
    . 1 . . . .
  rating: 3.4
  band: hard
  shows: two-for-two
link-reach:
  puzzle: |
    . . . . . . . .
    . 1 . . . . 2 .
    . . . . . . . .
    . . . 3 . 4 . .
    . . . 1 . . . .
    . . 2 . . . 5 .
    . . . . . . . 3
    . . . 5 . . . 4
  rating: 3.4
  band: hard
  shows: reach
link-bottleneck:
  puzzle: |
    1 . . . 1 2
    . . 3 . . .
    . . 4 2 4 .
    . . 5 . . .
    . . . . 5 .
    . . 3 . . .
  options: {rules: fill}
  rating: 3.4
  band: hard
  shows: bottleneck
link-crossing:
  puzzle: |
    .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  1  .
    .  .  2  .  .  .  .  .  .  .
    .  .  .  3  4  .  .  5  2  6
    .  .  .  6  .  .  .  .  .  .
    .  .  3  .  .  5  .  7  .  .
    .  .  .  .  .  8  .  .  .  9
    .  .  .  8  .  .  10 9  .  .
    .  1  .  .  4  .  .  .  10 .
    .  .  .  .  .  .  7  .  .  .
  rating: 3.8
  band: hard
  shows: crossing
link-along-the-wall:
  puzzle: |
    . . . . . . . 1
    . . . . 2 . . .
    . . 3 . . . 4 .
    . . . . . . . .
    . 4 . . . 5 3 .
    . . . 2 . . . .
    6 1 . . . . 6 .
    . . . . . . 5 .
  rating: 3.1
  band: hard
  shows: along-the-wall
link-pocket:
  puzzle: |
    1 . . . 2 . . .
    . . 3 . . 1 4 .
    . 4 . . . . . .
    . . . . . . . .
    . 2 . . . . . .
    . . . . . . . .
    . 5 6 . . 3 6 .
    . . . . . 5 . .
  rating: 3.3
  band: hard
  shows: pocket
link-which-side:
  puzzle: |
    . . . . . . . .
    . 1 . . . . 2 3
    . 4 2 . . . . 5
    . . . . . . . .
    . . . . 4 . . .
    . 1 . . . . . .
    . 3 . . . . . .
    . . . . 5 . . .
  rating: 4.0
  band: hard
  shows: which-side
link-gap:
  puzzle: |
    . . . 1 . . . . .
    . 2 . 3 . . 4 . .
    . . . . . . 5 . .
    . . . . . . . . .
    . . . 6 1 . . . .
    . . . . . 5 4 . .
    . . 7 2 . . . . .
    . . . . . . 7 . .
    3 . . . . . . . 6
  rating: 4.4
  band: hard
  shows: gap
link-parity:
  puzzle: |
    . . . . . . . . . .
    . 1 . . . . . . 2 .
    . . . 3 . . . . . .
    . . . . . . . . . .
    . . . . . . 4 5 . .
    . . . . . . . . . .
    . . . 2 . 6 7 . . .
    . . 7 1 . . . 6 . .
    . . . . 3 . . . . .
    . . . . . . 5 4 . .
  rating: 4.6
  band: hard
  shows: parity
link-diagonal-wall:
  puzzle: |
    . 1 2 . . . . .
    . . . . . . 3 .
    . . 4 . . 1 . .
    . . . 5 . . . .
    . . . . . . . .
    . . . 2 . . . .
    . 4 . . . 3 . .
    . . . . . . . 5
  rating: 4.8
  band: hard
  shows: diagonal-wall
link-blind-alley:
  puzzle: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . 1 2 . .
    . . . 2 . . . . .
    . . . . . . 3 . .
    4 . . . 5 . . . .
    . . . . 6 . . . .
    5 . . . . . 3 6 .
    1 . 4 . . . . . .
  rating: 4.9
  band: hard
  shows: blind-alley
link-what-if:
  puzzle: |
    1 . . . . . . . .
    . . . . . . . . .
    . 2 . . . 3 4 . .
    . . . . . . . . .
    5 3 . . . . . . .
    . 1 4 . . . . . .
    . . . . . . 2 . 6
    . 6 . . . . . . 5
    . . . . . . . . .
  rating: 5.2
  band: expert
  shows: what-if
garden:
  puzzle: |
    . . . . . . 1 . . .
    . . 2 3 . . 4 . 5 .
    . . 6 . . . 3 . . .
    . . . . 4 . 5 7 . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . 7 1 . . . . .
    . . . . . . . 6 2 .
    . . . . . . . . . .
    . . . . . . . . . .
  rating: 2.8
  band: medium
switchboard:
  puzzle: |
    1 . . . . . . . . .
    . . . . . . . . . .
    . . . . . 2 3 4 . .
    . . 5 6 . . . . . .
    . . . . . . . . . .
    . . . 7 . . . . . .
    . 3 6 . . . 2 1 . .
    . . . . . . . . . .
    . 5 . . . . . . 7 .
    . . . . . . 4 . . .
  rating: 3.2
  band: hard
river-delta:
  puzzle: |
    .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
    .  .  .  .  1  .  2  3  .  .  4  .  .  5  .
    .  .  .  .  6  .  6  .  4  5  .  .  .  7  .
    .  .  .  2  .  .  .  .  3  8  .  .  .  9  .
    .  1  .  .  .  .  .  10 .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  11 .  .  7  .  .
    8  .  12 .  .  .  .  12 .  .  .  .  .  .  .
    13 .  14 .  .  .  .  .  .  .  .  .  .  15 .
    .  .  .  16 17 .  .  .  .  .  .  .  .  .  .
    .  .  .  17 18 .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  18 .  11 .  .  .  .  .
    .  .  .  .  .  .  .  .  .  16 .  .  .  .  .
    .  .  14 .  19 10 13 .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  19 .  .  9  15 .
    .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
  rating: 3.8
  band: hard
old-town:
  puzzle: |
    .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
    .  .  1  .  .  .  .  .  .  .  2  3  .  4  .
    .  .  5  6  .  .  .  .  .  6  .  .  .  .  .
    .  .  .  .  .  7  .  .  .  .  .  .  .  .  2
    .  .  .  .  .  .  1  .  .  .  8  .  .  .  .
    .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
    .  .  9  .  .  10 .  .  .  .  .  .  .  .  .
    .  .  .  .  11 .  .  .  .  .  .  .  .  .  .
    .  .  .  .  12 .  .  4  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  12 .  .  .  .  .
    .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  10 .  7  .  .  .  .  .
    .  8  13 .  .  11 .  .  .  .  .  .  5  .  .
    .  .  .  .  .  .  13 .  .  .  9  .  .  .  .
    3  .  .  .  .  .  .  .  .  .  .  .  .  .  .
  rating: 5.3
  band: expert
