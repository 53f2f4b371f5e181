house:
  box: "ブロック{numbers}"
  row: "{numbers}行目"
  col: "{numbers}列目"
  diag: "対角線{numbers}"
rule:
  cell: "{cell}には数字がひとつ入ります"
  cell-broken: "{cell}に入る数字がなくなります"
  house: "{house:houses}のどこかに{digit}が入ります"
  house-broken: "{house:houses}に{digit}の入る場所がなくなります"
  swap: "{swap:cells}のすべてが入れ替えのきく数字になることはありません"
