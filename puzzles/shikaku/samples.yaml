shikaku-only-rectangle:
  puzzle: |
    4 . 3 . .
    . . 4 2 4
    4 . . . .
    . . . . .
    . 2 . 2 .
  rating: 1.0
  band: easy
  shows: only-rectangle
shikaku-only-cover:
  puzzle: |
    . . 2 . . .
    4 . . . 6 .
    . . 5 . . .
    . 5 . . . 4
    . 5 . . . .
    . 2 . 3 . .
  rating: 1.5
  band: easy
  shows: only-cover
shikaku:
  puzzle: |2
     .  .  .  .  .  .  .  .  4  .
     .  .  . 12  .  .  .  5  .  .
     .  .  .  6  .  .  .  .  .  .
     .  .  .  .  .  8  .  .  .  6
     .  .  .  .  .  .  6  .  .  .
     8  .  .  .  .  .  .  5  .  .
     .  6  .  6  4  .  .  .  .  .
     .  .  4  .  .  .  .  .  .  2
     .  2  .  .  .  .  .  .  .  .
     .  .  .  2  2  .  4  .  6  2
  rating: 2.0
  band: medium
shikaku-common-cells:
  puzzle: |
    4 . . . . 4 .
    . . . . 2 . .
    . 2 . . . 3 2
    4 2 4 . . . .
    . . . 4 3 . .
    . . . 5 . . 3
    . 2 3 . . 2 .
  rating: 2.0
  band: medium
  shows: common-cells
shikaku-one-number-reaches:
  puzzle: |2
     .  5  .  .  .  6  .
     .  .  .  .  6  .  .
     .  6  .  .  .  .  .
     .  .  .  .  .  .  5
     .  .  .  .  .  .  .
     . 12  .  .  .  .  .
     3  4  .  .  .  .  2
  rating: 2.3
  band: medium
  shows: one-number-reaches
shikaku-two-cells:
  puzzle: |2
     6  .  3  . 12  .  .  .
     .  .  .  .  .  .  .  .
     .  .  .  .  .  .  .  4
     4  .  .  .  .  .  .  .
     .  .  3  .  .  4  .  2
     6  .  .  .  .  .  6  .
     .  .  2  .  .  .  .  4
     .  .  .  .  8  .  .  .
  rating: 3.2
  band: hard
  shows: two-cells
shikaku-stranded-cell:
  puzzle: |
    . 6 . 6 . 8 5 .
    . . . . . . . 2
    . . 4 . . . . .
    . 6 . . . . . .
    . . . . 4 . . .
    . . . . . . . 6
    . . 4 . 4 . 3 .
    . 6 . . . . . .
  rating: 3.5
  band: hard
  shows: stranded-cell
shikaku-no-room:
  puzzle: |2
     .  .  .  .  .  6  .  .  .
     .  .  .  6  .  .  .  .  .
     .  .  .  .  .  .  .  .  6
     .  .  8  .  4  .  . 10  .
     .  .  .  .  .  6  .  .  .
     .  .  .  .  .  .  .  .  .
     . 14  .  .  .  .  .  .  .
     3  .  .  4  .  4  .  .  .
     .  .  3  .  .  .  .  4  3
  rating: 4.0
  band: hard
  shows: no-room
shikaku-what-if:
  puzzle: |2
     .  .  6  .  .  .  .  .  6
     .  .  .  .  . 12  .  .  .
     .  4  .  .  .  .  .  3  .
     5  .  .  .  .  .  .  2  .
     .  .  .  .  5  .  .  .  .
     .  .  3  4  .  .  .  4  .
     4  .  .  3  .  .  .  .  3
     .  .  2  .  .  5  .  .  .
     .  5  .  .  .  .  5  .  .
  rating: 5.0
  band: expert
  shows: what-if
