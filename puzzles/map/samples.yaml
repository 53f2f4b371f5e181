five-states:
  puzzle: |
    kind: map
    colors: [red, green, blue]
    borders:
      Alabama: [Mississippi, Tennessee, Georgia, Florida]
      Tennessee: [Mississippi, Georgia]
      Georgia: [Florida]
    given: {}  # for example {Alabama: red}
  shows: name-colors
map-first-colors:
  puzzle: 10x7n16:adbdbbaaaabbbagabbaadabbacagccaaadebaeaabbdacaccbbbcdab,03a1a102d3a12
  rating: 1.0
  band: easy
  shows: last-color
map-pair:
  puzzle: 10x7n16:dlaajeacaabccaccaadakaagebbabcbbabadbacccca,0a22e113a2a1
  rating: 2.0
  band: medium
  shows: color-pair
map-chain:
  puzzle: 10x7n16:cdecdaaedafbccadaffcbadbheaabcbdaaebbcbeb,02a1b23a2b0a1a
  rating: 3.0
  band: hard
  shows: color-chain
map-what-if:
  puzzle: 10x7n16:aebbdaaccbcafcacabcacacbabbeaabdbaacacbaacecacaaaacbcaea,0a3a13d03a3a2
  rating: 5.0
  band: expert
  shows: what-if
map-odd-wheel:
  puzzle: |
    c A hub inside a ring of five: three colors are not enough
    p edge 6 10
    e 1 2
    e 1 6
    e 2 3
    e 2 6
    e 3 4
    e 3 6
    e 4 5
    e 4 6
    e 5 1
    e 5 6
  options: {colors: 3}
  shows: too-few-colors
australia:
  puzzle: |
    Western Australia: Northern Territory, South Australia
    Northern Territory: South Australia, Queensland
    South Australia: Queensland, New South Wales, Victoria
    Queensland: New South Wales
    New South Wales: Victoria
    Tasmania: none
  shows: choose-color
around-nevada:
  puzzle: |
    Nevada: Oregon, Idaho, Utah, Arizona, California
    Oregon: Washington, Idaho, California
    Idaho: Washington, Utah
    Arizona: Utah, California
  shows: fewest-colors
