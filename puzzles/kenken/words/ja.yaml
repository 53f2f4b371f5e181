instructions: "どの行と列にも1から{side}をひとつずつ入れます。太枠の中の数字をその記号で計算すると、左上の数になります。"
tui:
  kind: {kenken: ケンケン}
cage: "{cell}のブロック「{clue}」"
needs:
  all: "{cage}は{count}マスです"
  rest: "{cage}には{placed}が入っています"
ways:
  all: "{needs}。組み合わせは {ways} しかありません"
rule:
  cage: "{place}は{target}になります"
  cage-broken: "{place}で{target}が作れなくなります"
  sum: "{place}の和は{whole}です"
  product: "{place}の積は{whole}です"
