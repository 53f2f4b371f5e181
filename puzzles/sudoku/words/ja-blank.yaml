blank:
  how: "ヒントの数字を左上から順に入力します。空きマスは Space か 0 で飛ばせます。"
dial: {diagonals: 対角線ルール}
