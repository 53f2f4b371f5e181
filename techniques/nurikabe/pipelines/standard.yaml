scale: pencil
path: short
basic: 3.6
bands: {easy: 1.9, medium: 2.9, hard: 4.9, expert: 7.9, extreme: }
growth:
  steps: [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48]
  nested: [16, 32, 64, 128, 256, 512, 1024]
  shapes: [3, 6, 10, 16, 24]
rows:
  - {technique: finished-island, rating: 1.0}
  - {technique: between-clues, rating: 1.1}
  - {technique: only-way-out, rating: 1.2}
  - {technique: wall-way-out, rating: 1.3, routine: true}
  - {technique: no-pool, rating: 1.5, routine: true}
  - {technique: unreachable, rating: 1.7, routine: true}
  - {technique: shared-corner, rating: 1.9, routine: true}
  - {technique: needs-room, rating: 2.3, routine: true}
  - {technique: whole-wall, rating: 2.5, routine: true}
  - {technique: only-owner, rating: 2.8, routine: true}
  - {technique: way-home, rating: 3.1}
  - {technique: island-shapes, rating: 3.3, growth: shapes}
  - {technique: crowding, rating: 3.9}
  - {technique: pool-reach, rating: 4.1}
  - {technique: shapes-that-fit, rating: 4.3, growth: shapes}
  - {technique: island-cuts-wall, rating: 4.8}
  - {technique: wall-needs-way, rating: 4.9}
  - technique: what-if
    rating: 5.0
    growth: steps
    guided: true
    tries: 4
    inside: [finished-island, between-clues, only-way-out, wall-way-out, no-pool, unreachable, shared-corner, needs-room,
      whole-wall, only-owner]
  - technique: what-if
    rating: 8.0
    growth: nested
    guided: true
    depth: 0
    tries: 2
    inside: [finished-island, between-clues, only-way-out, wall-way-out, no-pool, unreachable, shared-corner, needs-room,
      whole-wall, only-owner]
