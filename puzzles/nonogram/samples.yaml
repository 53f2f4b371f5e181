nono-finished-line:
  puzzle: |
    rows: 1, 1 1, 1, 2 2, 3
    columns: 2 1, 1, 1, 2, 4
  rating: 1.2
  band: easy
  shows: finished-line
nono-overlap:
  puzzle: |
    rows: 1 1, 1, 2, 2, 5
    columns: 1 3, 4, 1 1, 1, 1
  rating: 1.2
  band: easy
  shows: overlap
nono-finished-block:
  puzzle: |
    rows: 2, 5, 2, 1, 4
    columns: 3, 2 1, 1 1, 2 1, 2 1
  rating: 1.4
  band: easy
  shows: finished-block
nono-from-the-edge:
  puzzle: |
    rows: 6, 2, 1, 2, 2, 3
    columns: 3, 2, 1 1, 1 2, 1 3, 1 1
  rating: 1.4
  band: easy
  shows: from-the-edge
nonogram:
  puzzle: |
    rows: 5 2, 2 2, 1 4, 2, 1, 3 1, 4 2, 4 1, 4, 5
    columns: 3, 2 1 1, 1 4, 2 5, 10, 2 2 2, 1, 1, 1 1, 1 3
  rating: 1.4
  band: easy
nono-one-block-left:
  puzzle: |
    rows: 3, 1 3, 5, 4, 4, 2, 4
    columns: 3, 3, 5, 5, 3 1, 2 1, 2 1
  rating: 1.5
  band: easy
  shows: one-block-left
nono-gaps-too-small:
  puzzle: |
    rows: 1 2, 1 2, 1 4, 2 3, 4, 1, 2
    columns: 5, 2, 2 1, 3 1, 1 2, 2 1, 1 2
  rating: 2.0
  band: medium
  shows: gaps-too-small
nono-joining-and-splitting:
  puzzle: |
    rows: 4, 4 2, 2 1, 1 1 1, 2 2, 2 1 2, 3, 3 1, 1 4
    columns: 2 1, 4 1, 3 1 1, 2 1 2, 2 2, 1 4, 2 1, 5, 2
  rating: 2.1
  band: medium
  shows: joining-and-splitting
nono-glue:
  puzzle: |
    rows: 2, 3 2, 3 4, 2, 2 1, 5 2, 2 2, 5 1, 1 1 1
    columns: 3 2, 3 2, 2 2 1, 2 2, 3, 1 2, 1 2, 3 2, 3 1 2
  rating: 2.9
  band: medium
  shows: glue
nono-pinned-block:
  puzzle: |
    rows: 2, 1 2, 2 1 1 1, 1 1 1, 3 1 1, 8, 3 1 1, 4 1, 4 1
    columns: 1 6, 1 1 5, 2 5, 1 2, 2 1, 1 3, 2 2, 2, 3 1
  rating: 2.9
  band: medium
  shows: pinned-block
nono-out-of-reach:
  puzzle: |
    rows: 2, 1 3, 1 4, 1 4, 3, 1 3, 6, 6, 1 4, 3
    columns: 3 2, 3, 3, 2 3, 7, 8, 5 1, 2, 2, 2
  rating: 3.1
  band: hard
  shows: out-of-reach
nono-whole-line:
  puzzle: |
    rows: 4, 1, 2, 4, 1 3, 4 2, 5, 7, 3 2, 1
    columns: 1 1, 1 3, 1 5, 2 3, 4, 2 5, 2 1, 2 1, 3, 2
  rating: 3.6
  band: hard
  shows: whole-line
nono-what-if:
  puzzle: |
    rows: 3, 3 1, 2, 2, 2, 1 1, 2
    columns: 2, 1, 2, 2, 2, 2 1, 3 2
  rating: 5.2
  band: expert
  shows: what-if
