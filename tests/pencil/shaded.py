"""What the brute force for a shading puzzle needs."""


def pieces_of(cells):
    left, pieces = set(cells), []
    while left:
        piece = [left.pop()]
        for row, column in piece:
            beside = left & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
            left -= beside
            piece += beside
        pieces.append(piece)
    return pieces
