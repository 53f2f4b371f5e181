hashi-just-enough:
  puzzle: |
    . 2 . 4 . . 2
    2 . 2 . . 1 .
    . 1 . . . . .
    4 . 3 . . . 2
    . 1 . 7 . 4 .
    . . . . . . 1
    2 . . 3 . 1 .
  rating: 1.2
  band: easy
  shows: just-enough
hashi-no-crossing:
  puzzle: |
    . 1 . . 2 . 2
    2 . 2 . . 1 .
    . . . . . . .
    4 . . . 4 . 5
    . . . . . . .
    . 1 . . 3 . 3
    4 . . 4 . 2 .
  rating: 1.2
  band: easy
  shows: no-crossing
hashi-one-neighbor:
  puzzle: |
    2 . . 1 . . .
    . 4 . . . 4 .
    3 . 3 . 2 . .
    . 2 . . . . .
    5 . 6 . . 6 .
    . . . . . . .
    4 . 5 . . 3 .
  rating: 1.2
  band: easy
  shows: one-neighbor
hashi-easy:
  puzzle: |
    . 2 . 3 . 3 .
    1 . . . . . .
    . 4 . . . 4 .
    2 . 3 . 3 . .
    . 1 . . . . .
    . . . . 1 . .
    3 . 5 . . 3 .
  rating: 1.5
  band: easy
hashi-one-each-way:
  puzzle: |
    . 3 . . 3 . 3
    1 . . . . . .
    . . . 2 . . 3
    2 . . . 1 . .
    . . . 1 . . .
    . 3 . . 2 . .
    2 . . 3 . . 3
  rating: 1.5
  band: easy
  shows: one-each-way
hashi-finished-island:
  puzzle: |
    2 . . 2 . . 2
    . 1 . . . 2 .
    3 . . . . . 2
    . . . 3 . 5 .
    2 . . . . . .
    . 2 . . . 2 .
    2 . 2 . . . 2
  rating: 2.0
  band: medium
  shows: finished-island
hashi-others-fall-short:
  puzzle: |
    . 2 . 3 . . 3
    4 . 6 . 4 . .
    . . . . . . 3
    4 . 6 . 5 . .
    . . . . . . .
    . . 1 . . . .
    2 . . . 4 . 3
  rating: 2.0
  band: medium
  shows: others-fall-short
hashi-isolated-pair:
  puzzle: |
    . 1 . 3 . 3 .
    3 . 4 . 2 . .
    . . . . . . 1
    . . 3 . . 3 .
    4 . . 2 . . 3
    . . . . . . .
    2 . 2 . . . 2
  rating: 2.3
  band: medium
  shows: isolated-pair
hashi-medium:
  puzzle: |
    1 . 4 . . 2 .
    . . . . 1 . 2
    1 . 6 . . 2 .
    . . . . . . .
    3 . 5 . 2 . 2
    . . . . . . .
    4 . 5 . . 2 .
  rating: 2.3
  band: medium
hashi-isolated-group:
  puzzle: |
    3 . . . 4 . 3
    . 2 . 1 . . .
    . . . . 2 . .
    . 3 . 4 . . 4
    2 . . . . . .
    . . . 4 . . 3
    . 3 . . . 2 .
  rating: 2.8
  band: medium
  shows: isolated-group
hashi-only-link:
  puzzle: |
    2 . 5 . 3 . 3
    . . . 2 . 1 .
    . . 2 . . . 2
    3 . . 4 . 2 .
    . . 1 . 1 . 1
    . . . 1 . 1 .
    2 . 3 . 3 . 2
  rating: 2.8
  band: medium
  shows: only-link
hashi:
  puzzle: |
    1 . . 3 . . 2 . 2
    . . . . 4 . . 4 .
    2 . . 2 . . 2 . .
    . . . . . . . . .
    . 1 . . 4 . 3 . 2
    4 . . 5 . . . 5 .
    . . . . . 1 . . 1
    . . . . . . . . .
    1 . . 3 . 2 . 2 .
  rating: 2.9
  band: medium
hashi-hard:
  puzzle: |
    . 3 . 2 . . . 1 .
    1 . . . . . . . .
    . 5 . . . 3 . . 1
    2 . . . . . . . .
    . . 3 . . 5 . . 3
    . . . 2 . . . 1 .
    . . 2 . . 2 . . 4
    . 4 . 5 . . . 2 .
    2 . . . 2 . 2 . 3
  rating: 3.0
  band: hard
hashi-way-out:
  puzzle: |
    3 . 3 . 3 . 1
    . . . . . . .
    . 1 . . 2 . .
    4 . . 3 . . 2
    . 1 . . . . .
    1 . . . . . .
    . 3 . 4 . . 1
  rating: 3.6
  band: hard
  shows: way-out
hashi-crowding-out:
  puzzle: |
    . . 2 . 2 . 2
    1 . . 1 . 2 .
    . . 2 . 1 . 3
    3 . . 4 . 3 .
    . . . . . . .
    . . . 2 . . 3
    3 . 4 . . 2 .
  rating: 4.6
  band: hard
  shows: crowding-out
hashi-last-number:
  puzzle: |
    3 . 3 . . . . 2
    . 1 . 3 . 2 . .
    3 . 1 . . . . .
    . 4 . 3 . 1 . .
    . . . . . . . .
    2 . . 2 . 4 . 5
    . 3 . . 1 . . .
    3 . . 3 . 3 . 4
  rating: 5.1
  band: expert
  shows: last-number
hashi-parity:
  puzzle: |
    3 . 3 . . . . 2
    . 1 . 3 . 2 . .
    3 . 1 . . . . .
    . 4 . 3 . 1 . .
    . . . . . . . .
    2 . . 2 . 4 . 5
    . 3 . . 1 . . .
    3 . . 3 . 3 . 4
  rating: 5.1
  band: expert
  shows: parity
hashi-what-if:
  puzzle: |
    3 . 3 . . . . 2
    . 1 . 3 . 2 . .
    3 . 1 . . . . .
    . 4 . 3 . 1 . .
    . . . . . . . .
    2 . . 2 . 4 . 5
    . 3 . . 1 . . .
    3 . . 3 . 3 . 4
  rating: 5.1
  band: expert
  shows: what-if
hashi-too-many:
  puzzle: |
    2 . . 3 . . 2
    . 2 . . . . .
    3 . . . . . .
    . . . 3 . . 4
    . 3 . . 2 . .
    2 . . 1 . . .
    . 2 . . 4 . 3
  rating: 5.3
  band: expert
  shows: too-many
hashi-expert:
  puzzle: |
    3 . 1 . . . . .
    . 3 . 3 . . . 2
    3 . 1 . 2 . 3 .
    . 2 . 3 . 2 . .
    3 . 4 . . . 3 .
    . . . . . . . 2
    . . . 2 . . 3 .
    1 . 3 . . . . 3
  rating: 5.5
  band: expert
