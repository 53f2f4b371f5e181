"""Small variant sudoku, all with this solution.

1 2 3 4
3 4 1 2
2 1 4 3
4 3 2 1
"""

KILLER = """kind: sudoku
size: 4
givens: 1... .... 2..3 ....
cages:
- r1c1 r1c2 r2c1 = 6
- r2c2 r2c3 = 5
- r1c3 r1c4 r2c4 = 9
- r3c1 r4c1 = 6
- r3c2 r4c2 r4c3 = 6
- r3c3 r3c4 r4c4 = 8
"""
LINES = """kind: sudoku
size: 4
givens: .... ...2 .... .3..
thermometers: r1c1-r1c3
arrows: r2c1 = r3c1 r3c2
renbans: r3c4 r4c3
whispers: r2c2 r2c3
"""
SIGNS = """kind: sudoku
size: 4
odd: r1c1
even: r4c1
white-dots: [r1c1 r1c2, r1c4 r2c4 = 2]
black-dots: r3c1 r3c2
xv: r2c2 r2c3 = V
quadruples: r3c3 = 1 4
little-killers: r1c2 r2c1 = 5
sandwiches: r1 = 5
"""
