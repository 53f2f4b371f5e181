odd-even:
  puzzle: |
    kind: sudoku
    size: 6
    givens: |
      . 3 5 4 . .
      . . . . . .
      . . 6 5 . .
      . . . . . 2
      . . . . . 4
      . . . 2 1 .
    odd:
    - r4c3
    - r6c2
    - r1c2
    - r2c6
    - r2c5
    even:
    - r3c2
    - r6c1
    - r6c4
    - r1c5
    - r1c6
  rating: 1.5
  band: easy
  shows: odd-even
thermometer:
  puzzle: |
    kind: sudoku
    size: 6
    givens: |
      . . . . . .
      . . 2 . . .
      . 2 . . . .
      5 . . . . .
      . . . . . 4
      . . . 2 . .
    thermometers:
    - r2c4 r1c5 r2c6 r1c6
    - r6c5 r6c6 r5c5 r5c4
    - r1c2 r2c1 r2c2
  rating: 1.6
  band: medium
  shows: thermometer
kropki-dot:
  puzzle: |
    kind: sudoku
    size: 6
    givens: |
      . . . . . .
      . . . 1 . .
      . . . . . 1
      5 . . . . .
      2 . . . . .
      . 5 . . . 3
    white-dots:
    - r2c4 r2c3
    - r6c3 r6c2
    - r2c5 r3c5
    - r2c6 r1c6
    black-dots:
    - r5c1 r5c2
    - r4c6 r3c6
    - r4c5 r4c4
    - r3c2 r4c2
    - r1c5 r1c4
  rating: 1.6
  band: medium
  shows: kropki-dot
x-and-v:
  puzzle: |
    kind: sudoku
    size: 6
    givens: |
      1 . . . . .
      . . . . 3 5
      . . . . 4 .
      . . . . . 2
      . 1 . 6 . .
      . . 4 . . .
    xv:
    - r1c4 r2c4 = 5
    - r1c1 r2c1 = 5
    - r4c2 r4c3 = 5
    - r1c5 r2c5 = 5
    - r3c5 r3c6 = 5
    - r3c1 r3c2 = 5
  rating: 1.6
  band: medium
  shows: xv
palindrome:
  puzzle: |
    kind: sudoku
    size: 6
    givens: |
      . . . . . 6
      . . . . . .
      3 . 6 . 4 .
      5 . . . . .
      . . . . . .
      . . 4 2 . .
    palindromes:
    - r6c6 r5c6 r4c5 r3c5 r2c5
    - r5c5 r4c4 r3c4
    - r2c4 r3c3 r4c3
    - r6c2 r5c1 r4c1
  rating: 1.6
  band: medium
  shows: palindrome
thermometers-and-arrows:
  puzzle: |
    kind: sudoku
    size: 9
    givens: |
      . . . . . . 5 7 .
      1 6 . . 7 . . . 8
      . . 9 . 4 . . . .
      . . . . . . . . .
      . . . . . 1 . . .
      . . . . . . 4 . .
      . . . . . . 9 8 .
      . . 1 9 . 7 . . .
      . . . . . . . . 2
    arrows:
    - r6c5 = r7c4 r8c3
    - r6c1 = r7c1 r8c2
    - r6c8 = r6c9 r5c8
    - r8c6 = r9c7 r9c6
    - r4c5 = r5c6 r6c6
    thermometers:
    - r4c2 r5c3 r5c4
    - r1c1 r2c2 r1c3
    - r3c5 r2c5 r3c6 r2c6
    - r4c3 r4c4 r3c4 r3c3
    - r2c8 r1c7 r1c8
  rating: 3.0
  band: hard
  shows: arrow
quadruple:
  puzzle: |
    kind: sudoku
    size: 6
    givens: |
      . . 5 . 2 .
      . . . . . .
      . 2 . . . .
      . . . . . .
      . 1 . . . .
      6 . . . . 3
    quadruples:
    - r1c5 r1c6 r2c5 r2c6 = 2 3 5 6
    - r2c1 r2c2 r3c1 r3c2 = 2 3 4
    - r5c3 r5c4 r6c3 r6c4 = 3 6
    - r3c5 r3c6 r4c5 r4c6 = 1 2 4 6
  rating: 2.3
  band: medium
  shows: quadruple
between-line:
  puzzle: |
    kind: sudoku
    size: 6
    givens: |
      . 3 . . . .
      . . . . . .
      . . . 5 . .
      . . 1 . . .
      . . . . 5 .
      . . 4 2 . .
    between-lines:
    - r1c6 r2c6 r2c5 r1c4 r2c4
    - r5c2 r6c3 r5c3 r6c4 r5c5
    - r5c1 r4c2 r3c1 r2c2
    - r4c5 r3c5 r3c6
  rating: 2.4
  band: medium
  shows: between-line
whisper:
  puzzle: |
    kind: sudoku
    size: 9
    givens: |
      . . . . . 6 5 . .
      . . . . 7 . . . .
      2 7 . . . . . 6 .
      . . 2 . . 3 8 . .
      . . . 8 . . 7 2 .
      . . . . . . . . .
      . 5 . . . . . . .
      . . . . . . . . .
      9 . . . . 4 3 . .
    whispers:
    - r5c4 r6c5 r5c5 r5c6
    - r4c8 r3c7 r2c6 r1c5
    - r1c2 r1c3 r2c4 r3c3 r4c4
    - r7c5 r8c4 r7c4
    - r8c2 r9c2 r8c1
    - r2c1 r3c2 r3c1
  rating: 2.4
  band: medium
  shows: whisper
renban:
  puzzle: |
    kind: sudoku
    size: 6
    givens: |
      . . . . . .
      . . 2 1 . .
      . . . . . .
      5 . . . . .
      . . . . . 4
      6 . . . . .
    renbans:
    - r1c3 r1c4 r2c5 r1c5 r2c4
    - r5c3 r4c2 r4c1 r5c1 r6c1
    - r5c6 r6c6 r5c5
  rating: 2.4
  band: medium
  shows: renban
little-killer:
  puzzle: |
    kind: sudoku
    size: 6
    givens: |
      . . . . 2 .
      . . . . . .
      . . . 5 . 1
      . 4 . . . .
      2 . . . . .
      . . . . . .
    little-killers:
    - r1c1 r2c2 r3c3 r4c4 r5c5 r6c6 = 24
    - r1c3 r2c4 r3c5 r4c6 = 12
    - r1c2 r2c1 = 7
    - r1c4 r2c3 r3c2 r4c1 = 13
    - r1c5 r2c6 = 7
    - r1c3 r2c2 r3c1 = 14
  rating: 2.6
  band: hard
  shows: little-killer
sandwich:
  puzzle: |
    kind: sudoku
    size: 6
    givens: |
      . . . . . .
      . 6 . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
    sandwiches:
    - c3 = 0
    - c4 = 8
    - r2 = 2
    - r5 = 3
    - c6 = 5
    - r6 = 11
    - c5 = 5
    - c1 = 14
    - r3 = 9
    - c2 = 6
    - r4 = 3
    - r1 = 14
  rating: 2.7
  band: hard
  shows: sandwich
killer-small:
  puzzle: |
    kind: sudoku
    size: 6
    cages:
    - r1c1 r1c2 = 5
    - r1c3 r1c4 = 7
    - r1c5 r1c6 r2c6 = 12
    - r2c1 r3c1 r4c1 = 10
    - r2c2 r3c2 = 10
    - r2c3 r3c3 = 11
    - r2c4 r3c4 = 7
    - r2c5 r3c5 = 4
    - r3c6 r4c6 r5c6 = 13
    - r4c2 r5c2 = 4
    - r4c3 r5c3 = 6
    - r4c4 r5c4 = 4
    - r4c5 r5c5 = 10
    - r5c1 r6c1 r6c2 = 13
    - r6c3 r6c4 = 7
    - r6c5 r6c6 = 3
  rating: 1.6
  band: medium
  shows: cage-combination
killer:
  puzzle: |
    kind: sudoku
    size: 9
    cages:
    - r1c1 r2c1 = 13
    - r1c2 r2c2 = 13
    - r1c3 r2c3 = 9
    - r1c4 r1c5 = 11
    - r1c6 r1c7 = 7
    - r1c8 r1c9 r2c9 = 16
    - r2c4 r3c3 r3c4 = 12
    - r2c5 r3c5 = 5
    - r2c6 r2c7 r3c6 = 22
    - r2c8 r3c8 r3c9 = 16
    - r3c1 r4c1 = 8
    - r3c2 r4c2 = 11
    - r3c7 r4c7 = 6
    - r4c3 r4c4 r4c5 = 18
    - r4c6 r5c3 r5c4 r5c5 r5c6 r5c7 r6c4 = 38
    - r4c8 r4c9 = 10
    - r5c1 r5c2 = 3
    - r5c8 r5c9 = 9
    - r6c1 r6c2 = 11
    - r6c3 r7c3 = 17
    - r6c5 r6c6 r6c7 = 12
    - r6c8 r7c8 = 9
    - r6c9 r7c9 = 9
    - r7c1 r7c2 r8c2 = 15
    - r7c4 r8c3 r8c4 = 14
    - r7c5 r8c5 = 11
    - r7c6 r7c7 r8c6 = 18
    - r8c1 r9c1 r9c2 = 16
    - r8c7 r9c7 = 8
    - r8c8 r9c8 = 11
    - r8c9 r9c9 = 10
    - r9c3 r9c4 = 10
    - r9c5 r9c6 = 7
  rating: 2.8
  band: hard
  shows: innies
outies:
  puzzle: |
    kind: sudoku
    size: 6
    cages:
    - r1c1 r1c2 = 8
    - r1c3 r1c4 r2c3 = 10
    - r1c5 r1c6 r2c5 = 10
    - r2c1 r3c1 = 7
    - r2c2 r3c2 = 6
    - r2c4 r3c3 r3c4 = 11
    - r2c6 r3c5 r3c6 = 11
    - r4c1 r4c2 r5c1 = 8
    - r4c3 r4c4 r5c3 = 12
    - r4c5 r5c5 = 11
    - r4c6 r5c6 = 4
    - r5c2 r6c1 r6c2 = 13
    - r5c4 r6c3 r6c4 = 9
    - r6c5 r6c6 = 6
  rating: 3.5
  band: hard
  shows: outies
must-hold:
  puzzle: |
    kind: sudoku
    size: 6
    cages:
    - r1c1 r1c2 r2c2 = 11
    - r1c3 r1c4 = 7
    - r1c5 r1c6 r2c4 r2c5 = 12
    - r2c1 r3c1 = 5
    - r2c3 r3c2 r3c3 = 15
    - r2c6 r3c6 = 5
    - r3c4 r3c5 = 8
    - r4c1 r5c1 = 7
    - r4c2 r4c3 = 5
    - r4c4 r4c5 r5c4 = 8
    - r4c6 r5c6 = 11
    - r5c2 r5c3 r6c1 r6c2 = 16
    - r5c5 r6c5 r6c6 = 9
    - r6c3 r6c4 = 7
  rating: 2.8
  band: hard
  shows: must-hold
locked-in:
  puzzle: |
    kind: sudoku
    size: 6
    cages:
    - r1c1 r1c2 r2c2 = 14
    - r1c3 r1c4 r2c3 r2c4 = 12
    - r1c5 r1c6 r2c5 = 12
    - r2c1 r3c1 r3c2 = 10
    - r2c6 r3c6 = 9
    - r3c3 r4c2 r4c3 = 10
    - r3c4 r3c5 r4c4 = 6
    - r4c1 r5c1 = 6
    - r4c5 r4c6 r5c6 = 11
    - r5c2 r6c1 r6c2 = 11
    - r5c3 r5c4 r6c3 r6c4 = 16
    - r5c5 r6c5 r6c6 = 9
  rating: 2.8
  band: hard
  shows: locked-in
innies-and-outies:
  puzzle: |
    kind: sudoku
    size: 6
    cages:
    - r1c1 r2c1 r2c2 r3c1 = 13
    - r1c2 r1c3 r1c4 = 11
    - r1c5 r2c4 r2c5 = 12
    - r1c6 r2c6 r3c6 = 9
    - r2c3 r3c3 r4c3 = 11
    - r3c2 r4c2 = 9
    - r3c4 r4c4 r5c4 = 10
    - r3c5 r4c5 = 8
    - r4c1 r5c1 r6c1 = 12
    - r4c6 r5c5 r5c6 r6c6 = 15
    - r5c2 r5c3 r6c2 = 8
    - r6c3 r6c4 r6c5 = 8
  rating: 2.8
  band: hard
  shows: innies-and-outies
blocked-combination:
  puzzle: |
    kind: sudoku
    size: 6
    cages:
    - r1c1 r1c2 = 7
    - r1c3 r1c4 r1c5 = 12
    - r1c6 r2c5 r2c6 = 13
    - r2c1 r3c1 r3c2 r4c1 = 14
    - r2c2 r2c3 r3c3 = 9
    - r2c4 r3c4 r3c5 = 10
    - r3c6 r4c5 r4c6 r5c6 = 13
    - r4c2 r4c3 r5c3 = 9
    - r4c4 r5c4 r5c5 = 10
    - r5c1 r5c2 r6c1 = 9
    - r6c2 r6c3 r6c4 = 12
    - r6c5 r6c6 = 8
  rating: 2.8
  band: hard
  shows: blocked-combination
cage-split:
  puzzle: |
    kind: sudoku
    size: 6
    cages:
    - r1c1 r1c2 = 6
    - r1c3 r1c4 = 11
    - r1c5 r1c6 = 4
    - r2c1 r3c1 = 4
    - r2c2 r2c3 r3c2 r3c3 r4c2 = 20
    - r2c4 r3c4 = 5
    - r2c5 r2c6 r3c6 = 13
    - r3c5 r4c4 r4c5 r5c4 r5c5 = 20
    - r4c1 r5c1 r5c2 = 10
    - r4c3 r5c3 = 5
    - r4c6 r5c6 = 7
    - r6c1 r6c2 = 7
    - r6c3 r6c4 = 8
    - r6c5 r6c6 = 6
  rating: 2.6
  band: hard
  shows: cage-split
rule-of-45:
  puzzle: |
    kind: sudoku
    size: 6
    cages:
    - r1c1 r1c2 r2c1 r2c2 = 10
    - r1c3 r2c3 = 11
    - r1c4 r2c4 = 8
    - r1c5 r1c6 = 6
    - r2c5 r2c6 = 7
    - r3c1 r4c1 = 11
    - r3c2 r3c3 = 4
    - r3c4 r3c5 = 9
    - r3c6 r4c6 = 3
    - r4c2 r4c3 = 6
    - r4c4 r4c5 = 9
    - r5c1 r5c2 = 9
    - r5c3 r6c3 = 5
    - r5c4 r6c4 = 5
    - r5c5 r5c6 r6c5 r6c6 = 16
    - r6c1 r6c2 = 7
  rating: 2.8
  band: hard
  shows: rule-of-45
non-consecutive:
  puzzle: |
    kind: sudoku
    size: 9
    givens: |
      . 3 . . . . . 7 9
      . . 9 . . . . . .
      . . . . . . 3 . 1
      . . 2 . . . . . .
      . 4 . . . . . . 2
      . 1 . . . 5 . 4 .
      . . 1 . . . 7 . .
      7 . . 1 . . . . .
      . . . . . . . . .
    rules: [non-consecutive]
  rating: 2.3
  band: medium
  shows: no-dot
law-of-leftovers:
  puzzle: "9j:f4a1a3_8b9c5k6e2a6b5a3g5d5c9e9a3a6h7a,cbcbb__a_d_aabbbaa_d_a__bbcbeadcdba_bbcbcbb_abdcdab"
  rating: 3.6
  band: hard
  shows: law-of-leftovers
variant-what-if:
  puzzle: |
    kind: sudoku
    size: 6
    givens: |
      . . . . 2 .
      . . . . . .
      . . . . . .
      . . . . . .
      . 1 . . . .
      6 . . . 1 3
    little-killers:
    - r1c1 r2c2 r3c3 r4c4 r5c5 r6c6 = 24
    - r1c3 r2c2 r3c1 = 14
    arrows:
    - r2c2 = r3c2 r2c1
    renbans:
    - r1c3 r1c4 r2c5 r1c5 r2c4
    between-lines:
    - r5c2 r5c3 r5c4
  rating: 8.8
  band: expert
  shows: what-if
