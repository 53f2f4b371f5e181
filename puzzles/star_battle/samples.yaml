stars-easy:
  puzzle: |
    Stars: 1
    A A A A A A
    B A A A A A
    B C D C A A
    B C C C C E
    B C C C C C
    C C C C F C
  rating: 1.1
  band: easy
stars-beside:
  puzzle: |
    Stars: 1
    A A A A A
    A B A A A
    A A A A C
    A D D D D
    E D D D D
  rating: 1.1
  band: easy
  shows: beside-a-star
stars-finished:
  puzzle: |
    Stars: 1
    A A A A B
    A A A B B
    C C C D D
    C C E E E
    E E E E E
  rating: 1.7
  band: easy
  shows: finished-unit
stars-last-places:
  puzzle: |
    Stars: 1
    A A B B B
    A A C C B
    D A A C B
    D E E E E
    D E E E E
  rating: 1.7
  band: easy
  shows: last-places
stars-region-in-a-line:
  puzzle: |
    Stars: 1
    A B B B B B
    A B B B B B
    C C C D D E
    C C C F F E
    C C C F F F
    C C C F F F
  rating: 1.7
  band: easy
  shows: region-in-a-line
stars-touching-all:
  puzzle: |
    Stars: 1
    A B B C C C
    A B C C C C
    D D C C C C
    D D C C C E
    F D D C E E
    F F F F E E
  rating: 1.7
  band: easy
  shows: touching-all
stars-only-fit:
  puzzle: |
    Stars: 2
    A B B B B B C C C D
    A B A B B B B D D D
    A A A A A E E E E D
    A A A A A E F E G D
    A A A A A E F G G D
    A A A H F F F G G G
    A A A H H F F G G G
    I I I I H F F F F F
    J J H H H F F F F F
    J J J H H H F F F F
  rating: 1.9
  band: easy
  shows: only-fit
stars-blocks:
  puzzle: |
    Stars: 2
    A A A A A B B C C C
    A A A A A B C C C C
    D A A A B B E E C C
    D A F F B B E E C C
    D F F F B B B E E G
    D D F F B B E E G G
    D D F F H H E E G G
    I D D I I H E G G G
    I I I I I H H G G G
    J J J I I I H H H H
  rating: 1.9
  band: easy
  shows: blocks
stars-crowding:
  puzzle: |
    Stars: 2
    A A A A B B C C C D
    A A A A B B C C D D
    A A A A B B C D D D
    E E E A B F F F G G
    E E H H B B F F G G
    E E H H H B B F G G
    E E E H H B B B G G
    I E E H J B J J G G
    I I E H J J J J G G
    I H H H H J J J G G
  rating: 2.3
  band: medium
  shows: crowding
star-battle:
  puzzle: |
    Stars: 2
    A A A A B B B C C C
    A A A A B A B B C C
    A A A A A A D D C C
    A A A A A D D C C E
    A F F G G G G G E E
    H F G G G I G G E E
    H F G G G I I I E E
    H F F G I I J J J J
    H J J I I J J J J J
    H J J J J J J J J J
  rating: 2.5
  band: medium
stars-shadow:
  puzzle: |
    Stars: 1
    A A A A B B
    A A B B B B
    C A B B B B
    C C D D D E
    C C D E D E
    F F E E E E
  rating: 2.5
  band: medium
  shows: shadow
stars-counting:
  puzzle: |
    Stars: 1
    A A B B C C C
    A A A B B B C
    A A A B B D E
    A A A D D D E
    A F F G G D E
    F F F G G E E
    F F F G G G E
  rating: 2.8
  band: medium
  shows: counting-regions
stars-hard:
  puzzle: |
    Stars: 2
    A A A A B B B C C D
    A A A B B B B C D D
    A A A A B B B C C D
    E A A A F F B D D D
    E G G G F B B H H D
    E E G G F F F H H D
    I E G G F F F H H H
    I E G G J J F F F H
    I E G J J J J J H H
    I E E J J J J J H H
  rating: 3.4
  band: hard
stars-squeeze:
  puzzle: |
    Stars: 2
    A B B B C C C B B B
    A B B B C C B B B B
    A A A B B B B D D D
    A A A A E F D D D D
    A A A E E F F G G G
    H A A E E F F F F F
    H E E E F F F F I I
    H E E E J I I I I I
    H H J J J J I I I I
    H H J J I I I I I I
  rating: 3.4
  band: hard
  shows: squeeze
stars-leftovers:
  puzzle: |
    Stars: 2
    A A A A A A B C C C
    A A A A A B B B C C
    A A D B B B B B C C
    E D D D B D C C C C
    E E D D D D C F F F
    E E E E D G G F F F
    E E E E E G F F H F
    I I I I I G G H H F
    I I J J G G H H H F
    J J J J G G H H H H
  rating: 4.0
  band: hard
  shows: leftovers
stars-crowding-several:
  puzzle: |
    Stars: 2
    A B B B B C C C C C
    A A B B B B C D D D
    A A E B B F D D F D
    A A E B F F F F F F
    A A E E G G F F F H
    A A E E G G F F H H
    E E E G G G G G H H
    I E E E G G G G H H
    I E J E J G G G G G
    I J J J J G G G G G
  rating: 4.7
  band: hard
  shows: crowding-several
stars-expert:
  puzzle: |
    Stars: 2
    A A A A B B B C C C
    A A A A A B B C C C
    A A D D D D B B C C
    A A D D E E B E C C
    D D D E E E E E C F
    D D D G E E E E F F
    H H H G G G F F F F
    H H H H G G G I I F
    H J J J I G I I F F
    J J J J I I I I F F
  rating: 5.3
  band: expert
  shows: what-if
