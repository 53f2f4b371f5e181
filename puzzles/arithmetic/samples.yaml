send-more-money:
  puzzle: SEND+MORE=MONEY
  rating: 2.7
  band: medium
  shows: two-columns
product-9009:
  puzzle: |2
      □1
    × □□
    ────
     □□□
    □□□
    ────
    9□□□
  rating: 2.0
  band: medium
  shows: bounds
first-sum:
  puzzle: |2
      □08□
    + 1□14
    ------
      62□9
  rating: 1.3
  band: easy
  shows: column
short-product:
  puzzle: |2
      729
    ×   □
    -----
      □□9
  rating: 1.4
  band: easy
  shows: work-out
units-first:
  puzzle: |2
        43
    ×   □□
    ------
       □□4
      □□□
    ------
      □□6□
  rating: 1.4
  band: easy
  shows: units-digit
times-seven:
  puzzle: |2
       3□□3□
    ×      3
    --------
      □□49□3
  rating: 1.7
  band: easy
  shows: times-and-carry
repeated-row:
  puzzle: |2
        ECK
    ×    BF
    -------
       BEGC
       ECK
    -------
      BBCAC
  rating: 2.8
  band: medium
  shows: same-row
skipped-zero:
  puzzle: |2
        □□6
    ×   7□3
    -------
        □□8
      □□□
    -------
      7□□1□
  rating: 1.7
  band: easy
  shows: skipped-row
long-division:
  puzzle: |2
        □27
      -----
    □□)□3□□
       □□
     ----
       □9□
       □□□
       ---
        5□8
        □□□
        ---
          0
  rating: 1.6
  band: easy
  shows: bring-down
few-multiples:
  puzzle: |2
         66
      -----
    5□)□4□□
       □□8
      ----
        □□□
        □□□
        ---
          0
  rating: 1.6
  band: easy
  shows: multiples
large-remainder:
  puzzle: |2
         □□
      -----
    4□)□□64
       2□□
      ----
        □2□
        □□□
        ---
         □4
  rating: 2.7
  band: medium
  shows: remainder
known-product:
  puzzle: |2
        2□
    ×   □□
    ------
       □2□
      □□□
    ------
      1596
  rating: 2.2
  band: medium
  shows: factoring
short-split:
  puzzle: |2
        □□□
    ×    □□
    -------
        330
      □□4□
    -------
      □□□3□
  rating: 4.0
  band: hard
  shows: case-split
letter-division:
  puzzle: |2
         GD
      -----
    BC)BKCK
       BEA
      ----
         HK
         FJ
         --
         BK
  rating: 2.7
  band: medium
  shows: last-digit
letter-weights:
  puzzle: |2
        KEC
    ×    FB
    -------
       EABB
      ABFF
    -------
      AFCDB
  rating: 4.4
  band: hard
  shows: place-values
donald-gerald:
  puzzle: DONALD+GERALD=ROBERT
  rating: 6.0
  band: expert
  shows: what-if
open-rows:
  puzzle: |2
       □7
    ×  □□
    -----
      ~53
     ~19
    -----
        ~
  rating: 1.6
  band: easy
two-two-four:
  puzzle: TWO+TWO=FOUR
no-answer:
  puzzle: |2
      □5
    ×  □
    ----
     □□2
two-partials:
  puzzle: |2
        □□□
    ×    9□
    -------
        □□□
      □□0□
    -------
      □8□□5
  rating: 3.2
  band: hard
  shows: compare-rows
given-letter:
  puzzle: |
    TWO+TWO=FOUR
    where O = 4
  rating: 1.3
  band: easy
  shows: condition
square:
  puzzle: AB^2=CAB
  rating: 2.9
  band: medium
  shows: equal-endings
brackets:
  puzzle: (A+B)^2=AB
  rating: 2.8
  band: medium
  shows: few-choices
cube:
  puzzle: (A+B+C)^3=ABC
  rating: 4.1
  band: hard
  shows: estimate
there-and-back:
  puzzle: ABC-CAB-CBA+A=A
  rating: 3.6
  band: hard
  shows: heavy-letters
twelve-terms:
  puzzle: CBKJC+KAG+JAEKCBGH+DAGJ+CH+KCKCBAKK+GCBCAF+CG+AJADBKA+DKAB+EEAGEF+BE=DACKJCFHK
  rating: 5.0
  band: expert
  shows: weighted-columns
twelve-tangled-terms:
  puzzle: AFHHGCBD+HE+HEHBJHBDG+HJJBAG+JBGBAEF+FFCFK+HFDB+CAFE+JAEJHG+AKJC+BAB+JEK=AKDAFEECE
  rating: 7.1
  band: extreme
  shows: heaviest-first
