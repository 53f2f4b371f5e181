instructions: "1から{last}をひとつずつ入れて、どの行、列、対角線の和も{total}にします。"
instructions-other: "どの行、列、対角線の和も同じになるように数を入れます。"
list:
  plus: {between: ＋, last: ＋}
  numbers: {between: ・, last: ・}
line:
  rows: "{numbers}行目"
  cols: "{numbers}列目"
  diags: 2本の対角線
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
  equal: "{line}の和は定和と同じです"
  equal-broken: "{line}の和を定和と同じにできません"
  one-sum: どの並びも和は同じです
  one-sum-broken: すべての並びに共通する和がなくなります
note:
  both: "{numbers}{sum}"
  any-whole: マスには互いに異なる整数が入ります（0や負の数も使えます）。
  any: マスには互いに異なる数が入ります（整数とは限りません）。
  all-of: "マスには{numbers}の数が一度ずつ入ります。"
  some-of: "マスには{numbers}のうち、互いに異なる数が入ります。"
  range: "{first}から{last}まで"
  steps: "{first}から{last}まで{step}きざみ"
  sum-unknown: 1本の和（定和）は示されていません。
  sum-stated: 1本の和（定和）は{total}です。
  sum-follows: 全部で{whole}なので、{rows}行に分けると、どの並びの和も{total}です。
  try-any: "1から{last}までの魔方陣として読みました。ほかの数を使う場合は、上に `numbers: any` の行を書いてください。"
any:
  report:
    ambiguous-many: "複数解：並びの和だけでは決まらないマスがあり、解は無数にあります。数をもうひとつ入れるか、和（`sum: 51`）や使う数（`numbers: 1 to 30`）を指定してください。"
  rule:
    sum-broken: "異なる数では{line}の和を{total}にできません"
    equal-broken: "異なる数では{line}の和を定和と同じにできません"
