"A clue is an island's size, or ?. Write . for a blank": "ヒントはシマの大きさか?です。空白は . で書いてください"
"{cell} holds {text}, which is no island's size": "{cell}の{text}は、シマの大きさになりえません"
"the board has no number": "盤面に数字がありません"
"Give each island its size": "シマごとに大きさを書いてください"
