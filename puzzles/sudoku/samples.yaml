first-steps:
  puzzle: "72.......4.9537.825...1......1.2.56335.68.1.9976...42.6.724183...5978.4.28.36591."
  rating: 1.2
  band: easy
  shows: full-house
hidden-single:
  puzzle: ".3274......7..68.4....3.5.7....5.61.9.......5.13.7....6.5.1....2.84..9......9728."
  rating: 1.2
  band: easy
  shows: hidden-single
direct-pointing:
  puzzle: ".19...25......3.7...4..8.31.8..5...4...9.7...5...4..2.13.4..5...2.1......65...19."
  rating: 1.7
  band: medium
  shows: direct-pointing
direct-claiming:
  puzzle: "....42.8...89....2...7..6.4.9....12.1.......6.27....9.4.3..6...2....13...1.23...."
  rating: 7.4
  band: expert
  shows: direct-claiming
direct-hidden-pair:
  puzzle: "5.4....9.....9723...3..4..7..5..6..28.......39..3..4..7..2..3...8973.....6....8.5"
  rating: 2.0
  band: medium
  shows: direct-hidden-pair
naked-single:
  puzzle: "3.....186.7...6....5682....4...1..6.2.7...9.1.3..9...4....6143....5...9.893.....5"
  rating: 2.3
  band: medium
  shows: naked-single
direct-hidden-triple:
  puzzle: "1...8..7..7.....35.6..93.....19...5...9...8...3...14.....57..2.95.....8..2..4...7"
  rating: 2.5
  band: medium
  shows: direct-hidden-triple
pointing:
  puzzle: ".67....2....2.1.79....9...3..2.46.5...4...3...9.31.6..4...3....21.5.9....7....98."
  rating: 2.6
  band: hard
  shows: pointing
claiming:
  puzzle: "6.58.......4.3.....18...6.728..43......6.8......75..939.6...31.....6.7.......74.2"
  rating: 2.8
  band: hard
  shows: claiming
naked-pair:
  puzzle: "..51.....96......2.8...26......1..46.732.418.84..7......25...6.5......71.....83.."
  rating: 3.0
  band: hard
  shows: naked-pair
x-wing:
  puzzle: "2....5....8.7.2.5..5..1.3...6.1.....87.....61.....3.2...7.2..8..1.6.9.4....4....7"
  rating: 3.2
  band: hard
  shows: x-wing
hidden-pair:
  puzzle: ".4..3.5..61.......5..4.....9..86.1..37.....95..6.57..3.....8..7.......21..3.1..5."
  rating: 3.4
  band: hard
  shows: hidden-pair
naked-triple:
  puzzle: "..3....9.8..1..2..62...4.1.7..4....5.3.....2.2....5..9.7.9...48..1..2..3.6....5.."
  rating: 3.6
  band: hard
  shows: naked-triple
swordfish:
  puzzle: ".89.1..2.....8....32.4..8.6..89.....9..568..4.....39..8.1..7.53....3.....9..5.14."
  rating: 3.8
  band: hard
  shows: swordfish
hidden-triple:
  puzzle: ".45.......2.8...9.6...5..37..4.7...92.6...8.38...2.4..35..9...8.1...3.5.......34."
  rating: 4.0
  band: hard
  shows: hidden-triple
skyscraper:
  puzzle: "6..8..3.4..7.......9...3...13.2...6.57..6..83.2...8.91...9...1.......7..9.4..6..2"
  rating: 4.0
  band: hard
  shows: skyscraper
two-string-kite:
  puzzle: ".....987.9.1..5.4.........2.73......4...8...3......96.3.........6.2..4.7.893....."
  rating: 4.1
  band: hard
  shows: two-string-kite
turbot-fish:
  puzzle: "23...7...8.93.......59..32..2.6....3..3...4..5....9.8..17..32.......57.1...2...38"
  rating: 4.1
  band: hard
  shows: turbot-fish
xy-wing:
  puzzle: ".6..1...92..9.6.1...145....42.56......6...9......83.74....741...4.3.1..67...2..3."
  rating: 4.2
  band: hard
  shows: xy-wing
empty-rectangle:
  puzzle: ".7.4...81..8...62..1..68..55..1........2.6........3..21..85..6..56...2..34...2.1."
  rating: 4.3
  band: hard
  shows: empty-rectangle
finned-x-wing:
  puzzle: ".5...2..6..16.......7.13.2.4.87....9.........1....56.8.3.18.9.......43..7..2...6."
  rating: 4.3
  band: hard
  shows: finned-x-wing
xyz-wing:
  puzzle: ".....8.....75.......3.6.9156..7.....8.12.94.6.....3..8958.4.7.......56.....3....."
  rating: 4.4
  band: hard
  shows: xyz-wing
w-wing:
  puzzle: "......6...5..19.2332.4.5.1.....4..36..16.25..76..5.....4.1.6.7569.52..8...3......"
  rating: 4.4
  band: hard
  shows: w-wing
unique-rectangle:
  puzzle: "8....372..5.9721.......8.9.1....76......8......53....9.7.1.......6859.3..397....1"
  rating: 4.5
  band: hard
  shows: unique-rectangle
unique-loop:
  puzzle: "6.52...8......6...21..8..75.....57.4...9.2...4.81.....13..9..26...6......2...31.9"
  rating: 4.6
  band: hard
  shows: unique-loop
hidden-rectangle:
  puzzle: "...7....98.....62.95.1.2.....98.3.5..8..9..3..4.6.59.....5.7.93.92.....55....4..."
  rating: 4.7
  band: hard
  shows: hidden-rectangle
avoidable-rectangle:
  puzzle: "..2..6..9.6...548.7....4.6.98.........74.39.........47.1.5....4.593...2.4..1..5.."
  rating: 7.0
  band: expert
  shows: avoidable-rectangle
remote-pair:
  puzzle: ".....7.1.9..2.5..4.85.9....4...........169...........2....2.83.8..9.4..5.3.5....."
  rating: 4.0
  band: hard
  shows: remote-pair
naked-quad:
  puzzle: "79.....2.3.2.....5..42.........796..98.....72..352.........67..8.....9.6.3.....81"
  rating: 7.1
  band: expert
  shows: naked-quad
jellyfish:
  puzzle: ".1.6.537...6.8.15.........8..5..9.4.....4.....3.8..7..3.........78.9.6...641.7.8."
  rating: 5.2
  band: expert
  shows: jellyfish
hidden-quad:
  puzzle: ".4.6......3...5...958.2......1..4.7.5.28619.4.8.3..1......1.653...9...8......6.4."
  rating: 7.2
  band: expert
  shows: hidden-quad
simple-coloring:
  puzzle: "....9.....34.65.8.1.8...6..76.4...9.....8.....1...9.35..1...5.8.4.31.96.....2...."
  rating: 5.4
  band: expert
  shows: simple-coloring
finned-swordfish:
  puzzle: "1..5....662...18......46....7....9..5...6...1..9....2....15......79...622....3..9"
  rating: 5.6
  band: expert
  shows: finned-swordfish
bug:
  puzzle: "..9.8..2..2.6.78...3....7.......41...74...63...62.......1....9...27.9.4..5..4.3.."
  rating: 5.6
  band: expert
  shows: bug
multi-coloring:
  puzzle: "7..96.8.11...5.3.2.4.3.....4.....7..3.......5..6.....4.....3.2.6.1.2...72.5.74..3"
  rating: 5.8
  band: expert
  shows: multi-coloring
finned-jellyfish:
  puzzle: "..8..9...14.8...7.3.2..7...2.4..1.5.9.......2.7.2..8.4...5..6.7.9...8.25...3..4.."
  rating: 6.0
  band: expert
  shows: finned-jellyfish
aligned-pair:
  puzzle: "....2...1.14...3....9.71.6.3.56...4....7.9....8...29.6.4.23.6....3...87.5...9...."
  rating: 6.2
  band: expert
  shows: aligned-pair
x-chain:
  puzzle: "71..4..3.6...8.....841...6...2.91..3.........5..62.4...4...397.....1...5.5..6..12"
  rating: 6.7
  band: expert
  shows: x-chain
xy-chain:
  puzzle: ".6..4.1..1..9..5.......78.96.......47..892..65.......79.54.......1..5..8..6.1..2."
  rating: 6.8
  band: expert
  shows: xy-chain
medusa:
  puzzle: ".5...324.7......1..42..87..634........7...9........831..54..38..6......7.918...5."
  rating: 7.0
  band: expert
  shows: medusa
aic:
  puzzle: ".812..9..7....1..85..3...4.3..1..4.2..8...3..1.2..4..5.7...2..32..8....4..4..952."
  rating: 7.1
  band: expert
  shows: aic
sue-de-coq:
  puzzle: "..7.8.2....5.....8.1.2..97.92...67..6...7...2..84...19.52..4.9.1.....5....9.5.1.."
  rating: 7.3
  band: expert
  shows: sue-de-coq
als-xz:
  puzzle: ".15....27......1..27...8.......4.3...2.135.6...8.9.......4...81..2......46....75."
  rating: 7.3
  band: expert
  shows: als-xz
als-chain:
  puzzle: ".4..5.9....6..4...78.3...6.....3..15..3...7..19..8.....2...1.58...5..6....8.4..7."
  rating: 7.6
  band: expert
  shows: als-chain
grouped-aic:
  puzzle: "3..1.9....5..4....12.8..3..6....5.4...7...2...4.9....6..6..1.32....8..9....6.3..4"
  rating: 7.4
  band: expert
  shows: grouped-aic
als-xy-wing:
  puzzle: "1...8.9.77...35....3...78..2.8.9...4.........9...4.5.3..18...5....37...16.2.5...8"
  rating: 7.4
  band: expert
  shows: als-xy-wing
aligned-triple:
  puzzle: "..781..6......9.1....5....2..3....794..6.7..172....5..9....5....8.7......7..962.."
  rating: 9.0
  band: extreme
  shows: aligned-triple
nishio:
  puzzle: ".....9.4...741.2..4...6..81........6.15.4.83.2........73..2...8..6.315...5.6....."
  rating: 9.0
  band: extreme
  shows: nishio
death-blossom:
  puzzle: "...6..2..2..73..6.1...4......3....4...4.....7.9....5.69....56...8........7.....8."
  rating: 7.6
  band: expert
  shows: death-blossom
forcing-chain:
  puzzle: "..98....6...4.785..2..6....7......4.5..674..8.6......3....3..8..419.8...3....29.."
  rating: 8.4
  band: expert
  shows: forcing-chain
dynamic-chain:
  puzzle: ".6....38.9.8..2........8..7...82...9..96745..6...59...3..4........2..7.1.42....9."
  rating: 8.9
  band: expert
  shows: dynamic-chain
nested-chain:
  puzzle: "....1..6......9.1....5....2..32...794.....3.179....5..9....5....8.7......7.9.62.."
  rating: 9.3
  band: extreme
  shows: nested-chain
four-by-four:
  puzzle: "2x2:4_2b1f1b2_4"
  rating: 1.2
  band: easy
six-by-six:
  puzzle: "2x3:a1a5b3a2a6a4j6a3a4a1b1a3a"
  rating: 1.2
  band: easy
diagonal:
  puzzle: "3x3x:a7a8f9b2d5_6i2b5_4m1_3b2i2_1d6b8f2a9a"
  rating: 2.6
  band: hard
jigsaw:
  puzzle: "9j:9a8_5f6a9_7c8b7e4f7_9k9_3f2e3b8c6_7a5f2_6a7,cbcbb__a_d_aabbbaa_d_a__bbcbeadcdba_bbcbcbb_abdcdab"
  rating: 5.4
  band: expert
