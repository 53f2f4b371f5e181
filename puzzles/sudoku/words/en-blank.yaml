blank:
  how: "Type the clues row by row. Space or 0 passes over an empty cell."
dial: {diagonals: Diagonals too}
