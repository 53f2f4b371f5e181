scale: arithmetic
path: short
basic: 3.6
bands: {easy: 1.9, medium: 2.9, hard: 4.4, expert: 6.4, extreme: ""}
growth:
  cases: [3, 6, 10, 15, 20, 30, 45, 70, 100]
rows:
  # Steps that settle a digit or a carry.
  - {technique: condition, rating: 1.0, label: direct, narrowing: true}
  - {technique: last-digit, rating: 1.0, label: direct}
  - {technique: skipped-row, rating: 1.0, label: direct}
  - {technique: bring-down, rating: 1.0, label: direct, narrowing: true}
  - {technique: work-out, rating: 1.1, label: direct}
  - {technique: same-row, rating: 1.2, label: direct}
  - {technique: column, rating: 1.3, label: direct}
  - {technique: units-digit, rating: 1.4, label: direct}
  - {technique: multiples, rating: 1.6, label: direct}
  - {technique: few-choices, rating: 1.6, label: direct}
  - {technique: equal-endings, rating: 1.7, label: direct}
  - {technique: times-and-carry, rating: 1.7, label: direct}
  - {technique: bounds, rating: 2.0, label: direct}
  - {technique: estimate, rating: 2.0, label: direct}
  - {technique: remainder, rating: 2.1, label: direct}
  - {technique: factoring, rating: 2.2, label: direct, narrowing: true}
  - {technique: compare-rows, rating: 2.3, label: direct}
  - {technique: two-columns, rating: 2.4, label: direct}
  # Steps that only rule digits out, and so need notes.
  - {technique: same-row, rating: 2.5, label: direct, narrowing: true}
  - {technique: multiples, rating: 2.5, label: direct, narrowing: true}
  - {technique: few-choices, rating: 2.5, label: direct, narrowing: true}
  - {technique: units-digit, rating: 2.6, label: direct, narrowing: true}
  - {technique: column, rating: 2.7, label: direct, narrowing: true}
  - {technique: bounds, rating: 2.8, label: direct, narrowing: true}
  - {technique: estimate, rating: 2.8, label: direct, narrowing: true}
  - {technique: remainder, rating: 2.8, label: direct, narrowing: true}
  - {technique: times-and-carry, rating: 2.9, label: direct, narrowing: true}
  - {technique: equal-endings, rating: 2.9, label: direct, narrowing: true}
  - {technique: compare-rows, rating: 3.2, label: direct, narrowing: true}
  - {technique: two-columns, rating: 3.4, label: direct, narrowing: true}
  - {technique: place-values, rating: 3.6, label: direct, narrowing: true}
  - {technique: heavy-letters, rating: 3.6, label: direct, narrowing: true}
  # Supposing, and the argument that long sums need.
  - {technique: case-split, rating: 4.0, growth: cases, inside: [direct], longest: 6, label: short-split}
  - {technique: weighted-columns, rating: 5.0, label: weighted, narrowing: true}
  - {technique: case-split, rating: 5.0, growth: cases, inside: [direct, weighted], longest: 40, label: long-split}
  - {technique: case-split, rating: 5.5, growth: cases, inside: [direct, weighted], longest: 40, spare: 3, among: 24, label: partial-split}
  - {technique: heaviest-first, rating: 6.5, growth: cases, inside: [direct, weighted]}
  - {technique: case-split, rating: 6.5, growth: cases, inside: [direct, weighted, long-split], longest: 40, among: 4}
  - {technique: what-if, rating: 6.5, growth: cases, inside: [direct, weighted], tries: 3}
  - {technique: what-if, rating: 7.0, growth: cases, inside: [direct, weighted], depth: 2, tries: 1}
