scale: pencil
path: short
basic: 3.6
bands: {easy: 1.9, medium: 2.9, hard: 4.9, expert: 7.9, extreme: }
growth:
  steps: [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48]
  nested: [16, 32, 64, 128, 256, 512, 1024]
rows:
  - {technique: finished-line, rating: 1.0}
  - {technique: overlap, rating: 1.2}
  - {technique: finished-block, rating: 1.3}
  - {technique: from-the-edge, rating: 1.4}
  - {technique: one-block-left, rating: 1.5}
  - {technique: gaps-too-small, rating: 2.0, routine: true}
  - {technique: joining-and-splitting, rating: 2.1, routine: true}
  - {technique: finished-block, rating: 2.3, routine: true, by_order: true}
  - {technique: joining-and-splitting, rating: 2.4, routine: true, by_order: true}
  - {technique: gaps-too-small, rating: 2.5, routine: true, by_order: true}
  - {technique: glue, rating: 2.7}
  - {technique: pinned-block, rating: 2.9}
  - {technique: out-of-reach, rating: 3.1}
  - {technique: whole-line, rating: 3.6}
  - technique: what-if
    rating: 5.0
    growth: steps
    guided: true
    tries: 4
    inside: [finished-line, overlap, finished-block, from-the-edge, one-block-left, gaps-too-small, joining-and-splitting, glue, pinned-block, out-of-reach, whole-line]
  - technique: what-if
    rating: 8.0
    growth: nested
    guided: true
    depth: 0
    tries: 2
    inside: [finished-line, overlap, finished-block, from-the-edge, one-block-left, gaps-too-small, joining-and-splitting, glue, pinned-block, out-of-reach, whole-line]
