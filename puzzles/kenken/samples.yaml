kenken-hidden-single:
  puzzle: |2
     6+   . 12×   .
     8+   .   .  2×
      .  6+   .   .
      .  6×   .   4
    
    A A B B
    C A B D
    C E E D
    C F F G
  rating: 1.3
  band: easy
  shows: hidden-single
kenken-last-cell:
  puzzle: |2
     1-  2×   2   3
      .   .  4÷   .
    24×   .   .  6×
     3-   .   .   .
    
    A B C D
    A B E E
    F F F G
    H H G G
  rating: 1.3
  band: easy
  shows: last-cell
kenken-naked-single:
  puzzle: |2
      3  6+ 12×   .
      1   .   .  1-
     2÷ 12×   .   .
      .   .  3+   .
    
    A B C C
    D B C E
    F G G E
    F G H H
  rating: 1.3
  band: easy
  shows: naked-single
kenken-only-combination:
  puzzle: |2
     7+  6×  6+   .
      .   .  2-   .
     7+   .   . 18×
      .   .   .   .
    
    A B C C
    A B D C
    E B D F
    E E F F
  rating: 1.3
  band: easy
  shows: only-combination
kenken-combinations:
  puzzle: |
    7+ 8×  .  .
     . 2- 1-  .
    1-  . 9+  .
     .  2  3  .
    
    A B B B
    A C D D
    E C F F
    E G H F
  rating: 1.7
  band: easy
  shows: combinations
kenken-partner:
  puzzle: |2
     2- 20×   .  1-   .
      .  2×  7+  2-  1-
     6+   .   .   .   .
      .   4  2-   .  7+
    15×   .   .   .   .
    
    A B B C C
    A D E F G
    H D E F G
    H I J J K
    L L L K K
  rating: 1.9
  band: easy
  shows: partner
kenken:
  puzzle: |2
     4-   .  3÷   . 20×   .
    90×   .   4  4-  3÷   .
      .  7+   .   . 10+ 12+
    10+  4+  2÷   .   .   .
      .   .  7+   .  7+   .
      .   4  1-   .   .   .
    
    A A B B C C
    D D E F G G
    D H H F I J
    K L M M I J
    K L N N O J
    K P Q Q O O
  rating: 2.1
  band: medium
kenken-naked-subset:
  puzzle: |
    24×  3-  1-   .
      .   .  2-   .
      .   2  3-  2÷
      .   3   .   .
    
    A B C C
    A B D D
    A E F G
    A H F G
  rating: 2.1
  band: medium
  shows: naked-subset
kenken-line-product:
  puzzle: |2
     2- 40×   .  9+   .
      .   .  2-   .   .
     8×  3÷   .  9+   .
      . 10×   .   .  6×
     9+   .  2-   .   .
    
    A B B C C
    A B D D C
    E F F G G
    E H H H I
    J J K K I
  rating: 2.7
  band: medium
  shows: line-product
kenken-placing:
  puzzle: |
    8× 1-  . 3×
     . 7+  .  .
    5+  .  . 2÷
     .  .  4  .
    
    A B B C
    A D C C
    E D D F
    E E G F
  rating: 2.7
  band: medium
  shows: placing
kenken-must-hold:
  puzzle: |
    12×   . 10+   . 24×
      . 10×   . 10+   .
     2÷   .   .   .   .
      .  3÷   . 20×   .
    40×   .   .  4+   .
    
    A A B B C
    A D B E C
    F D E E C
    F G G H H
    I I I J J
  rating: 3.0
  band: hard
  shows: must-hold
kenken-line-sum:
  puzzle: |2
      7+   2-    .  30×   4×
       .    .    .    .    .
    120×   4-   6+    .   1-
       .    .   4×    .    .
       .    .    .   1-    .
    
    A B B C D
    A A C C D
    E F G G H
    E F I G H
    E E I J J
  rating: 3.3
  band: hard
  shows: line-sum
kenken-hidden-subset:
  puzzle: |2
     7+   . 20×  8+   .
     2-   .   .  1-   .
      .  7+   .   .  1-
    40×   .  1-   .   .
      .   .   2  4+   .
    
    A A B C C
    D B B E C
    D F F E G
    H H I I G
    H H J K K
  rating: 3.6
  band: hard
  shows: hidden-subset
kenken-blocked-combination:
  puzzle: |2
      2-  10+    .   3-    .
       .    .    .   6+    .
      7+    .   7+    .    .
      8+   2÷    . 120×    .
       .    .    5    .    .
    
    A B B C C
    A B B D D
    E E F F D
    G H H I I
    G G J I I
  rating: 4.0
  band: hard
  shows: blocked-combination
kenken-line-parity:
  puzzle: |2
     5+ 12+   .   .  3-
      .  8+   .  6+   .
     1-   .   .   . 10+
      .  1-   .   .   .
     6+   .  1-   .   .
    
    A B B B C
    A D B E C
    F D D E G
    F H H G G
    I I J J G
  rating: 4.0
  band: hard
  shows: line-parity
kenken-x-wing:
  puzzle: |2
     8+   .  8×   .   .
     1-   . 20×   . 12×
    11+   .   .  1-   .
      .  2÷ 30×   .  4-
      .   .   .   .   .
    
    A A B B B
    C C D D E
    F F D G E
    F H I G J
    F H I I J
  rating: 4.0
  band: hard
  shows: x-wing
kenken-locked-in:
  puzzle: |
    10× 11+   .   .  1-
      .   . 15×   .   .
      .  5+  1-   . 11+
      4   .   .   .   .
     8+   .  7+   .   .
    
    A B B B C
    A B D D C
    A E F D G
    H E F G G
    I I J J J
  rating: 4.3
  band: hard
  shows: locked-in
kenken-chain:
  puzzle: |2
      2  1-   .  3×   .
     5÷   .  6×   . 20×
    12×  1-   .  1-   .
      . 10+   .   .  1-
      .   .  2-   .   .
    
    A B B C C
    D D E E F
    G H H I F
    G J J I K
    J J L L K
  rating: 4.7
  band: hard
  shows: chain
kenken-what-if:
  puzzle: |2
     1-   6 10+ 24×   .  3-
      .   .   .   .   1   .
    60×   . 15+   .   .  3÷
      . 10+   . 36×   2   .
      .   .   .   . 12+  2-
     1-   .   .   .   .   .
    
    A B C D D E
    A C C D F E
    G G H H H I
    G J J K L I
    G J K K M N
    O O K M M N
  rating: 5.1
  band: expert
  shows: what-if
