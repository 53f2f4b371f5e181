nurikabe-between-clues:
  puzzle: |
    . . . . .
    . . 2 . 1
    . . . 4 .
    . . . . .
    . . . . .
  rating: 1.3
  band: easy
  shows: between-clues
nurikabe-no-pool:
  puzzle: |
    . . . . .
    2 . 2 . .
    . 1 . . .
    . . . . .
    . 2 . 2 .
  rating: 1.5
  band: easy
  shows: no-pool
nurikabe-finished-island:
  puzzle: |
    . . . 2 .
    . . . . .
    . 2 . . .
    . . . 1 .
    . . 2 . .
  rating: 1.7
  band: easy
  shows: finished-island
nurikabe-wall-way-out:
  puzzle: |
    . 1 . . .
    . . . . .
    . 3 . . .
    . . . . 3
    . . 3 . .
  rating: 1.7
  band: easy
  shows: wall-way-out
nurikabe-unreachable:
  puzzle: |
    . . . 2 .
    . 2 . . .
    . . . . .
    . . . . .
    . 1 . 2 .
  rating: 1.7
  band: easy
  shows: unreachable
nurikabe:
  puzzle: |
    . . . . . . 2
    . . . 3 . . .
    . . . . . . .
    . 3 . . 2 . .
    . . 5 . . . .
    . 1 . . . . .
    . . . . . . .
  rating: 1.9
  band: easy
nurikabe-only-way-out:
  puzzle: |
    . . . . .
    . 3 . . .
    . . . . 2
    . 1 . . .
    . . . . 2
  rating: 1.9
  band: easy
  shows: only-way-out
nurikabe-shared-corner:
  puzzle: |
    . . . 3 .
    . . . . .
    . . 2 . 3
    2 . . . .
    . . . . .
  rating: 1.9
  band: easy
  shows: shared-corner
nurikabe-needs-room:
  puzzle: |
    . 3 . . .
    . . . . .
    . 3 . . .
    . . . . .
    3 . . 2 .
  rating: 2.3
  band: medium
  shows: needs-room
nurikabe-whole-wall:
  puzzle: |
    . . . 1 .
    . . 2 . .
    . . . . .
    . . 2 . 3
    . . . . .
  rating: 2.5
  band: medium
  shows: whole-wall
nurikabe-only-owner:
  puzzle: |
    . 3 . 4 .
    . . . . .
    . . . . .
    . . . . .
    2 . . . .
  rating: 2.8
  band: medium
  shows: only-owner
nurikabe-way-home:
  puzzle: |
    . 2 . . .
    . . . . .
    . . . . .
    . 5 . . .
    . . . . .
  rating: 3.1
  band: hard
  shows: way-home
nurikabe-island-shapes:
  puzzle: |
    . . 5 . .
    . . . . 1
    . . . 2 .
    4 . . . .
    . . . . .
  rating: 3.3
  band: hard
  shows: island-shapes
nurikabe-pool-reach:
  puzzle: |
    . . . . .
    . . . . .
    . . . . 4
    4 . . . .
    . . 1 . .
  rating: 4.1
  band: hard
  shows: pool-reach
nurikabe-crowding:
  puzzle: |
    . . . . 1 .
    4 . 4 . . .
    . . . . . .
    . . . . 4 .
    . . . . . .
    . . . . . 2
  rating: 4.1
  band: hard
  shows: crowding
nurikabe-shapes-that-fit:
  puzzle: |
    . . . . .
    . 1 . . .
    4 . . 3 .
    . . . . .
    . . . . .
  rating: 4.3
  band: hard
  shows: shapes-that-fit
nurikabe-island-cuts-wall:
  puzzle: |
    2 . . . . 2
    . . . 2 . .
    2 . . . . .
    . . . . 1 .
    . 4 . . . .
    . . . 3 . .
  rating: 4.8
  band: hard
  shows: island-cuts-wall
nurikabe-wall-needs-way:
  puzzle: |
    . 2 . 2 . 2
    . . . . . .
    . . . . . .
    . . . . . 1
    2 . 8 . . .
    . . . . . .
  rating: 4.9
  band: hard
  shows: wall-needs-way
nurikabe-what-if:
  puzzle: |
    2 . . . . .
    . . . . . .
    . . . 2 . 3
    . 4 . . . .
    . . . . . .
    1 . . . . 7
  rating: 5.1
  band: expert
  shows: what-if
