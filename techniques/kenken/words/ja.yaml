filling: "({digits:/comma})"
part-of: "{cage}のうち{spots:spots}"
cells: "{spots:spots}"
list:
  shares: {between: 、, last: 、, pair: 、}
filled-cages: 埋まっているブロック
share: "{part}が{share}"
parity: "{part}が{odd:?奇数|偶数}"
only-combination:
  lesson: |
    2マスの「3+」や「15×」、6×6の「5−」のように、作り方がひと通りしかないブロックがあります。そこには、順番はともかくその数字だけが入ります。同じ行や列でなければ、ブロックに同じ数字が入ってもかまいません。
must-hold:
  name: ブロックに必ず入る数字
  lesson: |
    ブロックをどう埋めても、ある数字が同じ行や列に入るなら、その行や列のほかのマスには入りません。5や7の倍数の積が見つけやすい例です。
  text: "{ways}。どう埋めても{line}に{digits}が入るので、{found:found}。"
locked-in:
  name: ブロックに閉じ込められた数字
  lesson: |
    行や列で、ある数字の入る場所がひとつのブロックの中にしかなければ、そのブロックはそこにその数字を含みます。そうならない埋め方を消します。
  text: "{line}の{digit}は、{cage}の中の{spots:spots/or}にしか入りません。このブロックは {ways} になるので、{found:found}。"
blocked-combination:
  name: ふさがれた組み合わせ
  lesson: |
    同じ並びのマスの候補をすべて奪ってしまう埋め方や、ほかのブロックを埋められなくする埋め方は、使えません。
  cell: "{cell:spots}は{digits:/or}です。{cage}の{spots:spots}を {fillings} とすると、そこに入る数字がなくなるので、{found:found}。"
  cage: "{ways}。{cage}の{spots:spots}を {fillings} とすると、これを埋められなくなるので、{found:found}。"
line-sum:
  name: 行や列の和
  lesson: |
    どの行も列も和は同じで、4×4なら10、6×6なら21、9×9なら45です。和のわかっているブロックの分を引くと、残りのマスの和がわかります。何本かまとめても使えます。
  text: "{whole}。{known}なので、{part}の和は{rest}です。したがって、{found:found}。"
  two: "{whole}。{known}なので、残りは{rest}です。そのうち{other}が{cases:/or}なので、{part}の和は{left:/or}です。したがって、{found:found}。"
line-product:
  name: 行や列の積
  lesson: |
    どの行も列も積は同じで、4×4なら24、6×6なら720です。積のわかっているブロックの分で割ると、残りのマスの積がわかります。
  text: "{whole}。{known}なので、{part}の積は{rest}です。したがって、{found:found}。"
  two: "{whole}。{known}なので、残りは{rest}です。そのうち{other}が{cases:/or}なので、{part}の積は{left:/or}です。したがって、{found:found}。"
line-parity:
  name: 行や列の偶奇
  lesson: |
    ブロックの和がわからなくても、奇数か偶数かはわかることがあります。差が1や3の2数の和は奇数、2や4なら偶数です。ひとつを除くすべてのブロックでわかれば、行や列の和から残りのひとつもわかります。
  text: "{whole}。和は、{known}です。したがって{part}の和は{odd:?奇数|偶数}で、{found:found}。"
