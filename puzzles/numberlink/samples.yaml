first-lines:
  puzzle: |
    3 0 0 0 0
    0 2 5 4 0
    0 1 0 0 0
    0 0 0 4 0
    3 1 5 2 0
  rating: 1.0
  band: easy
  shows: forced-extension
link-dead-end:
  puzzle: |
    0 0 0 3 0
    0 0 0 0 0
    0 1 2 2 0
    0 0 3 1 0
  options: {rules: classic}
  rating: 1.4
  band: easy
  shows: dead-end
link-fill:
  puzzle: |
    3 0 0 0 0
    0 0 2 0 0
    0 0 1 0 1
    3 0 2 0 0
  options: {rules: fill}
  rating: 1.3
  band: easy
  shows: fill
link-no-mixing:
  puzzle: |
    0 0 1 0 0
    0 0 0 0 3
    0 3 1 2 2
    0 0 0 0 0
  options: {rules: fill}
  rating: 1.3
  band: easy
  shows: no-mixing
link-no-loop:
  puzzle: |
    0 1 0 0 0
    0 0 0 0 0
    2 0 0 1 0
    0 2 0 0 0
  options: {rules: fill}
  rating: 1.3
  band: easy
  shows: no-loop
