# Every technique, easiest first, under the names that players know. Ratings are Sudoku Explainer's, or
# SukakuExplainer's, where those have one. Patterns form one pool, so that the lowest rating always goes first
# and a shuffled copy rates the same. What-ifs come only when no pattern of the pool is left.
scale: standard
effort: open-singles
path: short
basic: 3.6
growth:
  nodes: [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770, 1026, 1538, 2050, 3074, 4098, 6146, 8194]
  cells: [2, 3, 4, 5]
  ways: [2, 4, 8, 16]
  steps: [2, 3, 4, 6, 8, 12, 16, 24, 32, 48]
  each: [0, 1, 2, 3, 4, 5, 6]
rows:
  - {technique: full-house, rating: 1.0}
  - {technique: hidden-single, rating: 1.2, within: box}
  - {technique: odd-even, rating: 1.3, only: variant}
  - {technique: hidden-single, rating: 1.5, within: line}
  - {technique: thermometer, rating: 1.6, only: variant, routine: true}
  - {technique: kropki-dot, rating: 1.6, only: variant, routine: true}
  - {technique: xv, rating: 1.6, only: variant, routine: true}
  - {technique: palindrome, rating: 1.6, only: variant, routine: true}
  - {technique: cage-combination, rating: 1.6, only: variant, growth: cells, routine: true}
  - {technique: direct-pointing, rating: 1.7}
  - {technique: direct-claiming, rating: 1.9}
  - {technique: direct-hidden-pair, rating: 2.0}
  - {technique: naked-single, rating: 2.3, routine: true}
  - {technique: no-dot, rating: 2.3, only: variant, routine: true}
  - {technique: arrow, rating: 2.3, only: variant, routine: true}
  - {technique: quadruple, rating: 2.3, only: variant, routine: true}
  - {technique: between-line, rating: 2.4, only: variant, routine: true}
  - {technique: whisper, rating: 2.4, only: variant, routine: true}
  - {technique: renban, rating: 2.4, only: variant, routine: true}
  - {technique: innies, rating: 2.5, only: variant, most: 1}
  - {technique: outies, rating: 2.5, only: variant, most: 1}
  - {technique: direct-hidden-triple, rating: 2.5}
  - {technique: pointing, rating: 2.6}
  - {technique: little-killer, rating: 2.6, only: variant, routine: true}
  - {technique: sandwich, rating: 2.7, only: variant, routine: true}
  - {technique: must-hold, rating: 2.8, only: variant}
  - {technique: claiming, rating: 2.8}
  - {technique: naked-pair, rating: 3.0}
  - {technique: innies, rating: 3.1, only: variant, most: 2}
  - {technique: outies, rating: 3.1, only: variant, most: 2}
  - {technique: x-wing, rating: 3.2}
  - {technique: hidden-pair, rating: 3.4}
  - {technique: locked-in, rating: 3.5, only: variant}
  - {technique: cage-split, rating: 3.5, only: variant}
  - {technique: law-of-leftovers, rating: 3.6, only: irregular}
  - {technique: naked-triple, rating: 3.6}
  - {technique: swordfish, rating: 3.8}
  - {technique: innies, rating: 3.9, only: variant, most: 4}
  - {technique: outies, rating: 3.9, only: variant, most: 4}
  - {technique: rule-of-45, rating: 4.0, only: variant}
  - {technique: hidden-triple, rating: 4.0}
  - {technique: skyscraper, rating: 4.0}
  - {technique: two-string-kite, rating: 4.1}
  - {technique: turbot-fish, rating: 4.1}
  - {technique: xy-wing, rating: 4.2}
  - {technique: empty-rectangle, rating: 4.3}
  - {technique: finned-x-wing, rating: 4.3}
  - {technique: innies-and-outies, rating: 4.3, only: variant, most: 3}
  - {technique: xyz-wing, rating: 4.4}
  - {technique: w-wing, rating: 4.4}
  - {technique: unique-rectangle, rating: 4.5, growth: each, pool: patterns}
  - {technique: unique-loop, rating: 4.6, growth: each, pool: patterns, most: 6}
  - {technique: hidden-rectangle, rating: 4.7, pool: patterns}
  - {technique: avoidable-rectangle, rating: 4.7, pool: patterns}
  - {technique: unique-loop, rating: 4.7, growth: each, pool: patterns, fewest: 8, most: 8}
  - {technique: remote-pair, rating: 4.9, pool: patterns}
  - {technique: unique-loop, rating: 5.0, growth: each, pool: patterns, fewest: 10}
  - {technique: naked-quad, rating: 5.0, pool: patterns}
  - {technique: innies, rating: 5.1, only: variant, most: 7, pool: patterns}
  - {technique: outies, rating: 5.1, only: variant, most: 7, pool: patterns}
  - {technique: blocked-combination, rating: 5.1, only: variant, growth: ways, pool: patterns}
  - {technique: jellyfish, rating: 5.2, pool: patterns}
  - {technique: hidden-quad, rating: 5.4, pool: patterns}
  - {technique: simple-coloring, rating: 5.4, pool: patterns}
  - {technique: finned-swordfish, rating: 5.6, pool: patterns}
  - {technique: bug, rating: 5.6, growth: each, pool: patterns}
  - {technique: multi-coloring, rating: 5.8, pool: patterns}
  - {technique: finned-jellyfish, rating: 6.0, pool: patterns}
  - {technique: innies-and-outies, rating: 6.1, only: variant, most: 5, pool: patterns}
  - {technique: aligned-pair, rating: 6.2, pool: patterns}
  - {technique: x-chain, rating: 6.5, growth: nodes, pool: patterns, shape: loop}
  - {technique: xy-chain, rating: 6.5, growth: nodes, pool: patterns, shape: loop}
  - {technique: x-chain, rating: 6.6, growth: nodes, pool: patterns, shape: open}
  - {technique: medusa, rating: 7.0, pool: patterns}
  - {technique: xy-chain, rating: 7.0, growth: nodes, pool: patterns, shape: open}
  - {technique: aic, rating: 7.0, growth: nodes, pool: patterns}
  - {technique: sue-de-coq, rating: 7.3, pool: patterns}
  - {technique: als-xz, rating: 7.3, pool: patterns}
  - {technique: als-xy-wing, rating: 7.4, pool: patterns}
  - {technique: als-chain, rating: 7.3, growth: nodes, pool: patterns}
  - {technique: grouped-aic, rating: 7.3, growth: nodes, pool: patterns}
  - {technique: aligned-triple, rating: 7.5, pool: patterns}
  - {technique: death-blossom, rating: 7.6, pool: patterns}
  - {technique: nishio, rating: 7.5, growth: nodes}
  - {technique: forcing-chain, rating: 8.0, growth: nodes}
  - technique: what-if
    only: rich
    rating: 8.3
    growth: steps
    guided: true
    tries: 6
    inside: [full-house, hidden-single, naked-single, odd-even, thermometer, kropki-dot, xv, palindrome, cage-combination, no-dot, arrow, quadruple, between-line, whisper, renban, little-killer, sandwich, rule-of-45]
  - {technique: dynamic-chain, rating: 8.5, growth: nodes}
  - technique: dynamic-chain
    label: dynamic-plus
    rating: 9.0
    growth: nodes
    inside: [pointing, claiming, hidden-pair, naked-pair, x-wing]
  # The experts' patterns come only just before nested chains, so that the grade of an easier puzzle never tries them.
  - {technique: franken-fish, rating: 7.6, growth: each}
  - {technique: mutant-fish, rating: 7.8, growth: each}
  - {technique: sk-loop, rating: 8.6, key: true}
  - {technique: tridagon, rating: 8.7, key: true}
  - {technique: exocet, rating: 8.8, key: true}
  - {technique: msls, rating: 8.8, key: true}
  # From here on a full search takes minutes a step, so these rows take the best of the first few that work.
  - technique: nested-chain
    only: plain
    rating: 9.5
    growth: nodes
    inside: [pointing, claiming, hidden-pair, naked-pair, x-wing, aic]
    tries: 6
    among: 60
    choosing: {tries: 60, among: 0}
  - technique: nested-chain
    only: plain
    rating: 10.0
    growth: nodes
    inside: [pointing, claiming, hidden-pair, naked-pair, x-wing, aic, forcing-chain]
    tries: 4
    among: 30
    choosing: {tries: 40, among: 0}
  - technique: nested-chain
    only: plain
    rating: 10.5
    growth: nodes
    inside: [pointing, claiming, hidden-pair, naked-pair, x-wing, dynamic-chain]
    tries: 3
    choosing: {tries: 30}
    deepening: true
  - technique: what-if
    only: rich
    rating: 10.0
    growth: steps
    guided: true
    depth: 0
    tries: 1
    inside: [full-house, hidden-single, naked-single, odd-even, thermometer, kropki-dot, xv, palindrome, cage-combination, no-dot, arrow, quadruple, between-line, whisper, renban, little-killer, sandwich, rule-of-45]
