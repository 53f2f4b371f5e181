kakuro-crossing-runs:
  puzzle: |2
       \    \    \    \  28\  14\
       \    \  17\ 8\14    .    .
       \  \29    .    .    .    .
       \ 16\7    .    .    .    \
     \24    .    .    .    .    \
      \9    .    .    \    \    \
  rating: 1.4
  band: easy
  shows: crossing-runs
kakuro-easy:
  puzzle: |2
      \  9\ 29\   \   \   \
    \12   .   .  7\ 11\   \
    \11   .   .   .   .  7\
    \21   .   .   .   .   .
      \ \13   .   .   .   .
      \   \   \  \6   .   .
  rating: 1.7
  band: easy
kakuro-last-cell:
  puzzle: |2
       \    \  16\  12\  29\    \
       \ 17\7    .    .    .    \
     \30    .    .    .    .  14\
     \12    .    . 3\17    .    .
       \  \11    .    .    .    .
       \  \14    .    .    .    \
  rating: 1.7
  band: easy
  shows: last-cell
kakuro-naked-single:
  puzzle: |2
       \    \    \    \  29\  17\
       \    \  30\ 7\15    .    .
       \  \27    .    .    .    .
       \ 3\15    .    .    .    \
     \20    .    .    .    .    \
      \9    .    .    \    \    \
  rating: 1.7
  band: easy
  shows: naked-single
kakuro-only-combination:
  puzzle: |2
      \ 13\ 26\   \   \   \
    \17   .   . 21\ 12\   \
    \12   .   .   .   .   \
      \ \23   .   .   . 16\
      \ \27   .   .   .   .
      \   \   \  \9   .   .
  rating: 1.7
  band: easy
  shows: only-combination
kakuro-hidden-single:
  puzzle: |2
      \ 12\ 15\ 24\   \   \
    \23   .   .   .   \   \
    \12   .   .   .  7\   \
      \  \6   .   .   .  5\
      \   \  \6   .   .   .
      \   \ \16   .   .   .
  rating: 1.7
  band: easy
  shows: hidden-single
kakuro-partner:
  puzzle: |2
      \  9\ 16\   \   \   \
     \4   .   . 17\   \   \
    \22   .   .   . 23\   \
      \ \23   .   .   . 15\
      \   \ \14   .   .   .
      \   \   \ \17   .   .
  rating: 1.8
  band: easy
  shows: partner
kakuro:
  puzzle: |2
        \     \     \   22\   14\     \   29\   13\
        \     \   \13     .     . 32\17     .     .
        \   17\ 34\15     .     .     .     .     .
      \18     .     .     .    \4     .     .   15\
      \22     .     .     .   \24     .     .     .
        \ 17\11     .     . 13\22     .     .     .
      \32     .     .     .     .     .     \     \
      \14     .     .   \14     .     .     \     \
  rating: 2.0
  band: medium
kakuro-combinations:
  puzzle: |2
      \ 19\ 13\   \   \   \
    \16   .   . 24\   \   \
    \21   .   .   .  7\  6\
    \18   .   .   .   .   .
      \   \ \11   .   .   .
      \   \   \  \3   .   .
  rating: 2.0
  band: medium
  shows: combinations
kakuro-bounds:
  puzzle: |2
      \  5\ 27\ 16\   \   \
     \7   .   .   . 28\   \
    \15   .   .   .   .   \
      \ \18   .   .   .  6\
      \ \24   .   .   .   .
      \   \ \18   .   .   .
  rating: 2.1
  band: medium
  shows: bounds
kakuro-naked-subset:
  puzzle: |2
        \     \   13\    4\     \     \
        \    \4     .     .   15\   12\
        \ 14\11     .     .     .     .
       \9     .     . 14\15     .     .
      \27     .     .     .     .     \
        \     \    \6     .     .     \
  rating: 2.3
  band: medium
  shows: naked-subset
kakuro-hard:
  puzzle: |2
       \    \    \    \  13\  19\
       \    \    \ 22\4    .    .
       \   7\ 6\22    .    .    .
     \25    .    .    .    .    .
     \10    .    .    .    \    \
      \6    .    .    \    \    \
  rating: 3.0
  band: hard
kakuro-hidden-subset:
  puzzle: |2
      \ 14\ 25\   \   \   \
    \16   .   . 16\ 12\   \
    \25   .   .   .   .   \
      \  \7   .   .   .  9\
      \ \25   .   .   .   .
      \   \   \  \3   .   .
  rating: 3.0
  band: hard
  shows: hidden-subset
kakuro-placing:
  puzzle: |2
        \     \     \    3\   21\     \
        \    7\  20\4     .     .     \
      \17     .     .     .     .   16\
       \4     .     . 15\17     .     .
        \   \24     .     .     .     .
        \   \16     .     .     \     \
  rating: 3.0
  band: hard
  shows: placing
kakuro-area-sum:
  puzzle: |2
        \     \     \    4\   15\     \
        \     \  19\5     .     .   14\
        \ 17\11     .     .     .     .
      \17     .     . 12\12     .     .
      \30     .     .     .     .     \
        \    \6     .     .     \     \
  rating: 4.2
  band: hard
  shows: area-sum
kakuro-what-if:
  puzzle: |2
        \     \   32\   10\   26\     \
        \ 11\21     .     .     .     \
      \13     .     .     .     .    8\
      \14     .     .  9\14     .     .
        \   \10     .     .     .     .
        \   \24     .     .     .     \
  rating: 5.1
  band: expert
  shows: what-if
kakuro-expert:
  puzzle: |2
        \     \   27\    6\   25\     \
        \ 12\22     .     .     .     \
      \10     .     .     .     .    4\
      \17     .     .  13\4     .     .
        \   \12     .     .     .     .
        \   \22     .     .     .     \
  rating: 5.2
  band: expert
