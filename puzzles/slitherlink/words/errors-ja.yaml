"A clue is 0 to 4, or ?. Write . for a blank": "ヒントは0から4か?です。空白は . で書いてください"
"this is one of Loopy's other grids, and only that of squares is supported": "Loopy の正方形以外の盤面には対応していません"
"the walk does not come back to where it began": "この道は出発点に戻りません"
