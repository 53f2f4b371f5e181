futoshiki-5x5:
  puzzle: |
    futoshiki
    . . . . 1
    . . 2 . .
    . . . . .
    . . . . .
    1 . . . .
    r1c3<r1c4 r3c1<r4c1 r4c2<r4c1 r4c4<r4c5 r4c5<r3c5 r5c2<r5c3 r5c3<r4c3 r5c4<r5c5
  rating: 2.0
  band: medium
  shows: sign
futoshiki-hard:
  puzzle: |
    futoshiki
    . . . . .
    . . . 1 .
    . . . . .
    . . 4 . 2
    . . . . .
    r1c3<r1c4 r2c2<r1c2 r3c3<r3c2 r3c4<r3c5 r4c2<r5c2 r5c2<r5c1 r5c4<r5c5
  rating: 5.1
  band: expert
  shows: what-if
