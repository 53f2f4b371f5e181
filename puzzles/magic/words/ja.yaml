list:
  plus: {between: ＋, last: ＋}
line:
  it: ここ
  row: "{number}行目"
  col: "{number}列目"
  diag-1: 左上からの対角線
  diag-2: 右上からの対角線
  hidden-middle: 中央のマス
  hidden-center: 中央の4マス
  hidden-corners: 四隅
  hidden-ends: 上下の辺の中ほどの4マス
  hidden-sides: 左右の辺の中ほどの4マス
rule:
  cell: "{cell}には数がひとつ入ります"
  cell-broken: "{cell}に入る数がなくなります"
  number: "{number}はどこかに入ります"
  number-broken: "{number}の入る場所がなくなります"
  sum: "{line}の和は{total}です"
  sum-broken: "{line}の和を{total}にできません"
