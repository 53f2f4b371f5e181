"the numbers allow so many rectangles that the puzzle is past the size limit": "考えられる四角が多すぎて、大きさの上限を超えています"
"Use smaller numbers, and fewer ? clues": "数字を小さくし、? のヒントを減らしてください"
"the numbers need {total} cells, but the board has {area}": "数字には合計{total}マス必要ですが、盤面は{area}マスです"
"A clue is a number of cells, or ?. Write . for a blank": "ヒントはマスの数か?です。空白は . で書いてください"
