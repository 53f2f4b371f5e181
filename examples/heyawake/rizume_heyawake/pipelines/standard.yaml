scale: pencil
path: short
basic: 3.6
bands: {easy: 1.9, medium: 2.9, hard: 4.9, expert: 7.9, extreme: }
growth:
  cells: [3, 6, 10, 16, 24, 32]
  steps: [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48]
  nested: [16, 32, 64, 128, 256, 512, 1024]
rows:
  - {technique: beside-shaded, rating: 1.0}
  - {technique: room-count, rating: 1.1}
  - {technique: two-walls, rating: 1.3}
  - {technique: tight-room, rating: 1.7, routine: true}
  - {technique: no-cutting-off, rating: 1.9, growth: cells, routine: true}
  - {technique: room-and-walls, rating: 3.2}
  - technique: what-if
    rating: 5.0
    growth: steps
    guided: true
    tries: 4
    inside: [beside-shaded, room-count, two-walls, no-cutting-off]
  - technique: what-if
    rating: 8.0
    growth: nested
    guided: true
    depth: 0
    tries: 2
    inside: [beside-shaded, room-count, two-walls, no-cutting-off]
