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
  puzzle: ".8.2...7.....1.23.6.3.....4.6.....57..98.51..43.....8.7.....3.1.12.5.....4...6.2."
  rating: 1.7
  band: medium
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
  puzzle: ".2.....47..9.1..3.8..4.......2..9.1..96...32..5.1..7.......4..9.6..8.2..37.....5."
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
  puzzle: "...9...4.6...428..4...8.1....7..8.6.1.......9.2.7..5....2.9...5..842...3.9...7..."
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
  puzzle: "....9...4.48.75.1..1....52..24.81......5.6......42.93..82....4..7.31.25.5...4...."
  rating: 4.5
  band: hard
  shows: unique-rectangle
unique-loop:
  puzzle: ".4..9.1..3.5..1.2.7..4....5..4.2.7.....3.7.....7.8.3..4....3..9.8.9..6.4..9.7..8."
  rating: 4.6
  band: hard
  shows: unique-loop
hidden-rectangle:
  puzzle: ".6.......4...7......5.1.9.....73..2.52.....9..3..425.8...18.7...86.2...37......4."
  rating: 4.7
  band: hard
  shows: hidden-rectangle
avoidable-rectangle:
  puzzle: ".....5........712.63.......3...1......4...2.8.2.58.6...1.....39.....4...8.2.6...."
  rating: 4.7
  band: hard
  shows: avoidable-rectangle
remote-pair:
  puzzle: "2...86.9.4.5.9......814..7...9..4....6..5..4....9..5...7..659......7.1.3.5.81...2"
  rating: 4.9
  band: hard
  shows: remote-pair
naked-quad:
  puzzle: "...3.7....16....3.....1..92.3.16.....5..3...4.....925.....5..........98...2648..."
  rating: 5.0
  band: expert
  shows: naked-quad
jellyfish:
  puzzle: ".1.6.537...6.8.15.........8..5..9.4.....4.....3.8..7..3.........78.9.6...641.7.8."
  rating: 5.2
  band: expert
  shows: jellyfish
hidden-quad:
  puzzle: "3....47...........2..17.486.5...8.9.......1.59..2...37.1..86.....95.2....26.....8"
  rating: 5.4
  band: expert
  shows: hidden-quad
simple-coloring:
  puzzle: "89.614..34.13...6....2......6..3......7...9......4..8......2..9.8....5.62.3..5.48"
  rating: 5.4
  band: expert
  shows: simple-coloring
finned-swordfish:
  puzzle: "2..84...6..7..6.2..6......5...1..2.4.9.....8.1.2..5...9......7..2.6..4..8...79..1"
  rating: 5.6
  band: expert
  shows: finned-swordfish
bug:
  puzzle: "..9.8..2..2.6.78...3....7.......41...74...63...62.......1....9...27.9.4..5..4.3.."
  rating: 5.6
  band: expert
  shows: bug
multi-coloring:
  puzzle: "..2....35...1..2...9..5...8..1.46...3.4...7.....7....91....9..3..9.8....4.....1.."
  rating: 5.8
  band: expert
  shows: multi-coloring
finned-jellyfish:
  puzzle: "..4.9..8.2....4.....8.1...75.61.....7......1.9..85.34...5.4.16.........3....7.5.."
  rating: 6.0
  band: expert
  shows: finned-jellyfish
aligned-pair:
  puzzle: "...7.5..67.....18...3...4..87.3......59...........47.16.4...3...2......43..5....."
  rating: 6.2
  band: expert
  shows: aligned-pair
x-chain:
  puzzle: "7....1.2.....54.3...19....41.9...7.5...7.....6.......8..6..85..8.2.7...1.7.4....9"
  rating: 6.7
  band: expert
  shows: x-chain
xy-chain:
  puzzle: "9....283..1.4.6......39...6..6.....4..7...9..4.....6..1...43......8.7.2..586....7"
  rating: 7.2
  band: expert
  shows: xy-chain
medusa:
  puzzle: ".7...61.........4...174.8.62.9.3...57.......14...7.6.23.7.942...9.........86...9."
  rating: 7.0
  band: expert
  shows: medusa
aic:
  puzzle: "..4.87..6......95..6.....144....6..9.96...42.3..2....572.....4..48......6..72.1.."
  rating: 7.1
  band: expert
  shows: aic
sue-de-coq:
  puzzle: "9.6.2....4.....8.2.23..5........3.5.84...9.61...2........4...8.1.8.....7....7.9.."
  rating: 7.3
  band: expert
  shows: sue-de-coq
als-xz:
  puzzle: "..6.53..8.2.4....6.4....1...8.....1..1....4..7......5....9.....3....2.7.2..81.9.."
  rating: 7.3
  band: expert
  shows: als-xz
als-chain:
  puzzle: ".2.....5.9......74..6.....2..85.3..13...9.......8.23.66.....5..89.2....7.3.17...."
  rating: 7.5
  band: expert
  shows: als-chain
grouped-aic:
  puzzle: "1.6.......7....5......12..9....38.6.38...9..4.1.2.5...5...23..6.......4...174.8.5"
  rating: 7.6
  band: expert
  shows: grouped-aic
als-xy-wing:
  puzzle: "3...6....8.97......7......1.53...........8...7...9.3421.2..5.3....9..4.89...3.25."
  rating: 7.4
  band: expert
  shows: als-xy-wing
aligned-triple:
  puzzle: ".8..2....7.......2..4.967...6...7....9.638.1....1...7...947.2..3.......4....6..5."
  rating: 7.3
  band: expert
  shows: aligned-triple
nishio:
  puzzle: ".79...5.....3..9..1...7..62.9...2..6.1.......8..6...4.92......1.6.9.5.....5..4.3."
  rating: 7.8
  band: expert
  shows: nishio
death-blossom:
  puzzle: ".2..4........3..17...7.1.9..78...5..96.....82..1...9..7..4.6...45..1........23..9"
  rating: 7.6
  band: expert
  shows: death-blossom
forcing-chain:
  puzzle: "....36.5...7.....1.4....7...8..5.1.36...9...8..5.2......8....7.2.....8..97.51...."
  rating: 8.3
  band: expert
  shows: forcing-chain
dynamic-chain:
  puzzle: ".6....38.9.8..2........8..7...82...9..96745..6...59...3..4........2..7.1.42....9."
  rating: 8.9
  band: expert
  shows: dynamic-chain
nested-chain:
  puzzle: "..6..4......2..8..4...7..35.9......7..2..34..5......1...34..6..1...9..7......8..."
  rating: 10.5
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
  rating: 4.0
  band: hard
