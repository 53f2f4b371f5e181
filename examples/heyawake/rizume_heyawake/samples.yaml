heyawake-easy:
  puzzle: |2
    A=2   A B=1   B C=2   C D=2   D
      A   A E=2   E   C   C   D   D
      A   A   E   E   C   C   D   D
    F=0   F G=0   H   H   H   H   H
      I   J   G   K   K L=0 M=1   M
      I   J   G   K   K   L   M   M
      N   N   G   O   O   O   P   P
      N   N   G   O   O   O   P   P
  rating: 1.9
  band: easy
  shows: tight-room
heyawake-hard:
  puzzle: |2
      A B=0   B C=0   C   C   C   D
      E F=0 G=2   H I=2   I   I J=0
      E   F   G   H   I   I   I   J
      E   F   G   H   I   I   I   J
      K   L   G   H M=2   M   M   J
      K   L   G   H   M   M   M   J
    N=1   L O=1   O   O   O   O   J
      N   P   P   P   P   P   P   Q
  rating: 3.2
  band: hard
  shows: room-and-walls
heyawake-expert:
  puzzle: |2
    A=0   B C=1   C   C   D   D   D
      E   B   F   F G=0   H   H   H
      I   B   F   F   G   J   J   J
      I   B   F   F   G   J   J   J
      I   K   K   K   K   K   K L=1
      I   M N=3   N   N   N   N   L
      I   M   O   O   O   O   O   L
      I   P   P   P   P   P   P   L
  rating: 5.1
  band: expert
  shows: what-if
