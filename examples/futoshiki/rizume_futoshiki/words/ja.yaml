scale: {futoshiki: 不等式パズルの尺度}
line: {row: "{n}行目", col: "{n}列目"}
rule:
  cell: "{cell}には数字が入る"
  cell-broken: "{cell}に入る数字がなくなります"
  line: "{line}には{number}が入る"
  line-broken: "{line}に{number}の入る場所がなくなります"
  less: "{small}は{large}より小さい"
  less-broken: "{small}を{large}より小さくできなくなります"
only-number:
  name: 残った数字
  lesson: 行、列、不等号から入らないとわかる数字を消します。1つだけ残れば、それが入ります。
  text: "{set:cells}にはほかの数字が入らないので、{result}。"
  why: "{set:cells}に入らない数字を消してみましょう。いくつ残りますか。"
only-place:
  name: 残った場所
  lesson: どの行と列にも、各数字が1回ずつ入ります。入る場所が1つしかなければ、そこに決まります。
  text: "{because}はずで、その場所は1つしか残っていないので、{result}。"
sign:
  name: 不等号
  lesson: 小さい側のマスは相手の最大の候補より小さく、大きい側のマスは相手の最小の候補より大きくなります。
  text: "{because}ので、不等号の向こうに合う相手がない数字は消えて、{result}。"
