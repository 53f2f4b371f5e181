masyu-black-pearl:
  puzzle: |
    b . . . . .
    . b . . . .
    . . . . . b
    . . . . w .
    . b . . . .
    . . . . w .
  rating: 1.2
  band: easy
  shows: black-pearl
masyu-dead-end:
  puzzle: |
    . . . . . b
    w . . b . .
    . . . . . .
    b . . . . .
    . . . . b .
    . w . . . .
  rating: 1.2
  band: easy
  shows: dead-end
masyu-easy:
  puzzle: |
    . . . b . .
    w . w . . .
    . . . . w .
    . . w . . .
    w w . . . w
    . . . b . .
  rating: 1.2
  band: easy
masyu-at-the-border:
  puzzle: |
    . w . . w .
    . . . . . .
    . . b . . .
    w . b . b .
    w . . . . .
    . . . . . .
  rating: 1.9
  band: easy
  shows: at-the-border
masyu-early-loop:
  puzzle: |
    . . w . . .
    . w . . . w
    . w . . . .
    . . b . b .
    . . . w . w
    b . . . . .
  rating: 1.9
  band: easy
  shows: early-loop
masyu-no-turn:
  puzzle: |
    . . . . . w .
    . w . . w . w
    . w . . w . .
    w . . w w . .
    . w . . . w .
    . . w . . b .
    . . . . . w .
  rating: 1.9
  band: easy
  shows: no-turn
masyu-white-pearl:
  puzzle: |
    . . b . w .
    . . . . . .
    . . b w . w
    w . . . w .
    . . w . w .
    . w . . . .
  rating: 1.9
  band: easy
  shows: white-pearl
masyu-black-and-whites:
  puzzle: |
    b . . . w . b
    . . . . . . .
    . w . . . . w
    w . . b . . b
    . . w . w . .
    . . . . . w .
    . w . . . . .
  rating: 2.2
  band: medium
  shows: black-and-whites
masyu-cut-off:
  puzzle: |
    . . w . . . . .
    . w . . b . . .
    . . w . . b . .
    . w . . . . . w
    . . . . . . w .
    w . . w . . . w
    . . . w . . . .
    . . b . . b . .
  rating: 2.5
  band: medium
  shows: cut-off
masyu-one-way-on:
  puzzle: |
    b . . . . w .
    . . . . . . w
    . . w . w w .
    . . w . . . .
    . . . w . . .
    . . w w w w .
    . w . . . . .
  rating: 2.5
  band: medium
  shows: one-way-on
masyu-short-circuit:
  puzzle: |
    . . b . . w .
    . w . . . . .
    . . . . . w .
    . . . b . w .
    b . . b . . .
    w . . . . . .
    . w . . . . b
  rating: 2.5
  band: medium
  shows: short-circuit
masyu-side-by-side:
  puzzle: |
    . . . . . . .
    . w . . . b .
    . . w w . . .
    w . w . . . .
    . . . . w . b
    b . . . . . .
    . . . . w . .
  rating: 2.5
  band: medium
  shows: side-by-side
masyu-medium:
  puzzle: |
    . . . . . w .
    . . w . . . .
    . . . w b . .
    . w . w . . .
    b . . . b . .
    . . . . . . .
    . w . . w . b
  rating: 2.5
  band: medium
masyu:
  puzzle: |
    b . b . . w . .
    . . . . w . . w
    . . . . . . w .
    . . . w . . w .
    w . . . . . w .
    . . w . w . . .
    w . . . . . . .
    . . b b . . b .
  rating: 2.5
  band: medium
masyu-clash:
  puzzle: |
    b . . . . . .
    . . w . . . w
    . . . . . w .
    . . . w . . .
    . b . w . . .
    . w . . . w .
    . . . . b . .
  rating: 3.4
  band: hard
  shows: clash
masyu-closed-loop:
  puzzle: |
    b w . b w .
    w . . w . .
    . . w b w .
    w . . . w .
    b w . . . .
    . . . w w .
  rating: 3.4
  band: hard
  shows: closed-loop
masyu-hard:
  puzzle: |
    . . b . . . .
    . w . . w w .
    . . . w . . .
    . w w b . w .
    . . . . w . .
    w . . . . . .
    . . . w w . .
  rating: 3.4
  band: hard
masyu-pearl-closes-loop:
  puzzle: |
    b . . . . b
    . . w . . .
    . . . . w .
    . . w . . b
    w . . . . .
    . . . w . .
  rating: 3.4
  band: hard
  shows: pearl-closes-loop
masyu-either-way:
  puzzle: |
    b . . b . . .
    . . w . . . w
    . . . . . w .
    . . . . . . .
    . b . b w . w
    . w . . . . .
    . . . w . . .
  rating: 4.1
  band: hard
  shows: either-way
masyu-no-fork:
  puzzle: |
    . . . . . . .
    w w . . . . w
    . w . w . . b
    . . . . b . .
    . . w . . . .
    . . . . . . w
    . . . . . . .
  rating: 4.3
  band: hard
  shows: no-fork
masyu-two-openings:
  puzzle: |
    . . . w . .
    w w . . . .
    w . . b . b
    . . . . . .
    . . . . w .
    . . b . . .
  rating: 4.3
  band: hard
  shows: two-openings
masyu-parity:
  puzzle: |
    b . b b . .
    . . . . . .
    . . w . . .
    . w . . w .
    . . . . . .
    . w . . . b
  rating: 5.0
  band: expert
  shows: parity
masyu-what-if:
  puzzle: |
    b w . . w b
    w . . . . w
    b w . w . .
    b w . w w .
    w . . . . .
    b w . . w .
  rating: 5.2
  band: expert
  shows: what-if
masyu-expert:
  puzzle: |
    b w . . . .
    w . . w w .
    w . w b w .
    . . . . . .
    . . w w . w
    . w b b w b
  rating: 5.4
  band: expert
