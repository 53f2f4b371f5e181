samegame-easy:
  puzzle: |
    bbgrb
    grrrb
    brbbb
    bbbrb
    rbbbg
  rating: 2.1
  band: easy
samegame-3x3:
  puzzle: |
    +-+-+-+
    |g|b|r|
    +-+-+-+
    |g|g|r|
    +-+-+-+
    |r|b|b|
    +-+-+-+
  rating: 2.2
  band: medium
  shows: only-move
samegame-5x5:
  puzzle: |
    rgrgr
    rbrbb
    bggrr
    grgrb
    rrrbr
  rating: 2.5
  band: hard
  shows: best-move
samegame-unclearable:
  puzzle: |
    gbrb
    bbbr
    rgrg
samegame-10x8:
  puzzle: |
    bgbbrgbrgr
    rbybbrrygg
    rgyrggbrby
    rgygbygbbr
    rgbgrrybrr
    rrrbrgryby
    grbbyygyry
    bbgrygrgbb
  rating: 5.0
  band: expert
  shows: searched-move
