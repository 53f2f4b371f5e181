scale: logic
path: short
basic: 4.0
growth:
  names: [2, 3, 4]
  ways: [2, 3, 4, 5]
  steps: [2, 3, 4, 6, 8, 12, 16, 24, 32]
rows:
  # Questions
  - {technique: answer, rating: 1.0}
  - {technique: no-fact, rating: 1.1}
  - {technique: apply-rule, rating: 1.2}
  - {technique: no-way, rating: 1.5}
  # Zebra puzzles and grids
  - {technique: direct-clue, rating: 1.0}
  - {technique: read-clue, rating: 1.0}
  - {technique: last-position, rating: 1.1}
  - {technique: last-name, rating: 1.1}
  - {technique: spare-row, rating: 1.1}
  - {technique: last-box, rating: 1.1}
  - {technique: carry-tick, rating: 1.2}
  - {technique: clue-placement, rating: 1.2, growth: names}
  - {technique: clue-tick, rating: 1.3}
  - {technique: carry-cross, rating: 1.4}
  - {technique: elimination, rating: 1.6, growth: names}
  - {technique: narrowing, rating: 1.8, growth: names}
  - {technique: clue-cross, rating: 1.8}
  - {technique: nothing-shared, rating: 2.2}
  - {technique: locked-names, size: 2, rating: 2.4}
  - {technique: taken-position, rating: 2.8, growth: ways}
  - {technique: either-way, rating: 3.0}
  - {technique: locked-names, size: 3, rating: 3.3}
  - {technique: two-clues, rating: 3.6, growth: ways}
  - {technique: both-clues, rating: 3.6}
  - technique: what-if
    rating: 5.0
    growth: steps
    tries: 24
    sieve: true
    inside: [last-position, last-name, clue-placement, narrowing,
      last-box, carry-tick, clue-tick, carry-cross, clue-cross]
  - technique: what-if
    rating: 7.0
    growth: steps
    tries: 4
    inside: [last-position, last-name, clue-placement, narrowing, locked-names, taken-position, two-clues,
      last-box, carry-tick, clue-tick, carry-cross, clue-cross, nothing-shared, either-way, both-clues]
  - technique: what-if
    rating: 9.0
    growth: steps
    depth: 0
    tries: 1
    sieve: true
    inside: [last-position, last-name, clue-placement, narrowing,
      last-box, carry-tick, clue-tick, carry-cross, clue-cross]
