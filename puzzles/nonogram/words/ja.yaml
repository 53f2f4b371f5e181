instructions: "数字は、その行や列で続けて塗るマスの数を順に表します。かたまりの間は1マス以上あけます。"
tui:
  kind: {nonogram: お絵かきロジック}
  key: {dot: ×印}
  legend: {pivot: 注目するブロック, base: 見る所}
  help:
    dot: 白マスに×を付ける（右ボタンでも）
    erase-shade: 塗りや×を消す
    clear-dots: ×をすべて消す
row: "{number}行目"
column: "{number}列目"
are-shaded: "{them:cells}は黒マスです"
are-empty: "{them:cells}は白マスです"
rule:
  line: "{line}のブロックは「{clue}」です"
  line-broken: "{line}を「{clue}」にできません"
  cell: "{cell}は黒マスか白マスです"
  cell-broken: "{cell}は黒マスにも白マスにもできません"
play:
  how-shade: Space かクリックでマスを塗ります。白マスには、m か右クリックで×を付けられます。
