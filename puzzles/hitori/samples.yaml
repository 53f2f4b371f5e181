hitori:
  puzzle: |
    8 4 6 2 7 7 8 6
    7 1 2 2 8 6 2 5
    1 6 8 3 2 2 4 6
    1 3 5 2 6 1 2 8
    2 8 6 5 7 5 6 3
    6 8 4 8 3 2 2 8
    6 6 3 7 4 2 1 2
    8 2 7 5 1 3 4 4
  rating: 1.9
  band: easy
hitori-beside-shaded:
  puzzle: |
    1 5 4 2 2
    2 1 1 5 3
    1 1 5 4 1
    4 3 5 2 1
    5 3 3 4 4
  rating: 1.9
  band: easy
  shows: beside-shaded
hitori-circled-twin:
  puzzle: |
    1 3 3 4 1
    3 5 3 1 4
    4 2 2 5 2
    3 2 5 2 1
    1 1 4 4 2
  rating: 1.9
  band: easy
  shows: circled-twin
hitori-sandwich:
  puzzle: |
    2 2 1 1 4
    1 3 2 4 5
    3 1 1 5 3
    2 1 5 3 4
    4 2 3 1 1
  rating: 1.9
  band: easy
  shows: sandwich
hitori-pair-and-third:
  puzzle: |
    5 5 3 1 5
    2 3 2 5 1
    3 1 5 5 4
    5 5 1 4 5
    5 4 2 3 5
  rating: 1.9
  band: easy
  shows: pair-and-third
hitori-corner:
  puzzle: |
    3 3 5 1 1
    5 1 2 4 3
    1 3 3 1 5
    4 5 1 5 2
    1 5 3 5 5
  rating: 1.9
  band: easy
  shows: corner
hitori-no-cutting-off:
  puzzle: |
    5 3 2 3 3
    1 3 4 2 5
    5 1 4 3 2
    2 5 3 2 1
    3 5 1 5 1
  rating: 1.9
  band: easy
  shows: no-cutting-off
hitori-offset-pairs:
  puzzle: |
    1 3 3 4 2
    5 1 3 5 1
    5 1 2 1 3
    4 2 1 3 2
    3 3 4 2 1
  rating: 2.8
  band: medium
  shows: offset-pairs
hitori-twins-cut-off:
  puzzle: |
    1 2 5 1 5
    4 1 5 3 3
    3 4 1 3 3
    5 3 2 4 1
    1 1 3 3 4
  rating: 3.3
  band: hard
  shows: twins-cut-off
hitori-shade-and-cut:
  puzzle: |
    2 5 3 5 1
    1 2 4 3 4
    2 3 5 4 2
    3 1 1 2 4
    5 1 2 4 5
  rating: 3.6
  band: hard
  shows: shade-and-cut
hitori-what-if:
  puzzle: |
    4 3 5 3 1
    5 4 3 1 5
    3 4 1 4 2
    1 2 4 4 3
    5 3 2 3 5
  rating: 5.3
  band: expert
  shows: what-if
