sky-clue-of-n:
  puzzle: |
    . . . . . .
    . . . . . .
    . . . . . 4
    . . . . . .
    . . . . . .
    . 3 . . 3 .
  rating: 1.4
  band: easy
  shows: clue-of-n
sky-clue-of-one:
  puzzle: |
    . . 1 . . .
    . . . . . 2
    1 . . . . 2
    . . . . . .
    . . . . . 1
    . . . . . .
  rating: 1.8
  band: easy
  shows: clue-of-one
sky-clue-of-two:
  puzzle: |
    . . . 2 . .
    . . . . . .
    . . . . . 1
    . . . . . .
    . . . . . 3
    . 4 . . 2 .
  rating: 1.8
  band: easy
  shows: clue-of-two
sky-hidden-single:
  puzzle: |
    . . . 3 1 .
    2 . . . . .
    . . . . . .
    2 . . . . .
    1 . . . . .
    . . . . . .
  rating: 1.8
  band: easy
  shows: hidden-single
sky-distance:
  puzzle: |
    . 2 . . . .
    . . . . . .
    2 . . . . 2
    3 . . . . .
    . . . . . .
    . . . 3 . .
  rating: 1.9
  band: easy
  shows: distance
sky-facing-clues:
  puzzle: |
    . . 3 . 2 . .
    4 . . . . . .
    . . . . . . .
    . . . . . . 2
    . . . . . . 3
    . . . . . . .
    . 4 3 . . . .
  rating: 1.9
  band: easy
  shows: facing-clues
sky-naked-single:
  puzzle: |
    . . . . 2 .
    . . . . . .
    . . . . . .
    3 . . . . .
    . . . . . .
    . 3 . . 1 .
  rating: 1.9
  band: easy
  shows: naked-single
sky-whole-line:
  puzzle: |
    . . . 1 . .
    2 . . . . .
    . . . . . 3
    . . . . . .
    . . . . . .
    . 3 . 2 . .
  rating: 1.9
  band: easy
  shows: whole-line
sky-tallest:
  puzzle: |
    . . . . . .
    . . . . . 2
    . . . . . .
    2 . . . . .
    . . . . . 4
    . . . . 2 .
  rating: 2.2
  band: medium
  shows: tallest
skyscrapers:
  puzzle: |
    . . . 4 . . .
    4 . . . . . .
    4 . . . . . .
    . . . . . . .
    . . . . . . .
    2 . . . . . .
    . . 2 . . 3 .
  rating: 2.2
  band: medium
sky-naked-subset:
  puzzle: |
    . . . 4 3 . .
    3 . . 1 . . .
    1 . . . . . .
    2 . . . . . 2
    . . . . . . .
    . . . . . . 3
    . 2 . 1 . . .
  rating: 2.6
  band: medium
  shows: naked-subset
sky-count-seen:
  puzzle: |
    . . 3 . . . .
    4 . . . . . .
    2 . . . . . 2
    2 . . . . . 4
    . . . . . . .
    . . . . . . 4
    . . . . . . .
  rating: 2.9
  band: medium
  shows: count-seen
sky-hidden-subset:
  puzzle: |
    . 2 . . 4 . .
    . . . . . . .
    . . . . . . 2
    4 . . . . . .
    . . . . . . .
    . . . . . . .
    . . 4 . 2 . .
  rating: 3.1
  band: hard
  shows: hidden-subset
sky-x-wing:
  puzzle: |
    . 2 2 . . . .
    . . . . . . 2
    . . . . . . .
    2 . . . . . 3
    . . . . . . 2
    . . . . . 1 3
    . . . 3 . . .
  rating: 3.9
  band: hard
  shows: x-wing
sky-chain:
  puzzle: |
    . 3 3 . . . .
    . . . . . . .
    . . . . . 2 3
    . . . . . . 3
    . . . . . . 3
    2 . . . . . .
    . . 3 . . . .
  rating: 4.7
  band: hard
  shows: chain
sky-what-if:
  puzzle: |
    . . 2 . 1 2 .
    . . . . . . .
    . . . . . . .
    4 . . . . . .
    . . . . . . .
    . . . . . . .
    . . . 4 4 . .
  rating: 5.2
  band: expert
  shows: what-if
