odd-even:
  name: 奇数と偶数
  lesson: |
    灰色の丸には奇数、灰色の四角には偶数が入ります。はじめに、それ以外の候補を消しておきます。
  text: "{rule:named}により、{result}。"
thermometer:
  name: 温度計
  lesson: |
    数字は球から先へ向かって大きくなります。球の最小の候補から数え上げ、先端の最大の候補から数え下げます。
    5マスの3番目なら、3以上7以下です。どこかのマスの最小か最大が変わるたびに数え直します。
  text: "{rule:named}では、{change:why}。したがって、{result}。"
kropki-dot:
  name: 白丸と黒丸
  lesson: |
    白丸の両側は差が1、黒丸の両側は一方がもう一方の2倍です。どの候補にも、反対側に相手が必要です。黒丸のとなりの5、7、9には相手がありません。
  text: "間の丸により、{change:why}。したがって、{result}。"
xv:
  name: XとV
  lesson: |
    Xの両側の和は10、Vの両側の和は5です。Vは1と4か、2と3です。Xに5は入りません。
  text: "間の文字により、{change:why}。したがって、{result}。"
no-dot:
  name: 印のない境界
  lesson: |
    印がすべて示されている問題では、印のない境界の両側はその関係になりません。連番禁止なら、4か6が入るマスのとなりに5は入りません。
  text: "{clue}から、{change:why}。したがって、{result}。"
palindrome:
  name: 回文線
  lesson: |
    どちらの端から読んでも同じ並びになるので、対称の位置にあるマスは同じ候補を持ちます。
  text: "{rule:named}では、{change:why}。したがって、{result}。"
cage-combination:
  name: ケージの組み合わせ
  lesson: |
    ケージの和を作る、異なる数字の組を書き出します。和がごく小さいか大きいと、組は少なくなります。3マスで6なら1+2+3、2マスで17なら8+9です。
    マスの候補に合わない組を消し、残ったどの組にもない数字を消します。
  text: "{rule:named}では、{change:why}。したがって、{result}。"
arrow:
  name: 矢印
  lesson: |
    矢印の上の数字の和が、丸の数になります。まず線の和の最小を求めます。見え合う3マスなら6以上です。これが丸の下限になり、丸の最大の候補が線の上限になります。
  text: "{rule:named}では、{change:why}。したがって、{result}。"
quadruple:
  name: 四隅ヒント
  lesson: |
    小さな丸の中の数字は、まわりの4マスのどこかに入ります。4マスを使い切るならほかの数字は入らず、場所がひとつしかない数字はそこに決まります。
  text: "{rule:named}では、{change:why}。したがって、{result}。"
between-line:
  name: 挟み線
  lesson: |
    線の上の数字は、両端の丸の数字の間に入ります。線には最小と最大の数字が入らず、線の数字が決まると、一方の丸はそれより大きく、もう一方は小さくなります。
  text: "{rule:named}では、{change:why}。したがって、{result}。"
whisper:
  name: 大小の交互
  lesson: |
    ウィスパーの線では、となり合う数字の差が5以上です。5は入らず、大きい数字と小さい数字が交互に並ぶので、1マス分かれば全体の大小が決まります。4の両どなりは9、6の両どなりは1です。
  text: "{rule:named}では、{change:why}。したがって、{result}。"
renban:
  name: 連番線
  lesson: |
    線の上には、連続した数字が順不同で入ります。候補に合う連番を書き出しましょう。数字がひとつ決まると、ほかの数字はそこから線の長さの範囲に収まります。
  text: "{rule:named}では、{change:why}。したがって、{result}。"
little-killer:
  name: 斜めの和
  lesson: |
    盤の外の数は、矢印の指す斜めの列の和です。見え合わないマスなら、同じ数字も入れます。その和を、作れる最小と最大に比べましょう。
  text: "{rule:named}では、{change:why}。したがって、{result}。"
sandwich:
  name: サンドイッチ
  lesson: |
    行や列の外の数は、1と9の間にある数字の和です。2から8でその和を作る組を書き出すと、1と9の間隔が分かり、どちらも入れないマスが見えてきます。
  text: "{rule:named}では、{change:why}。したがって、{result}。"
innies:
  name: 内側の残り
  lesson: |
    行・列・ブロックの和はどれも45です。いくつかの合計から、その中に収まるケージの和を引くと、残りのマスの和が分かります。
    これをケージのように扱います。ただし、見え合わないマスには同じ数字も入れます。
  text: "{rule:adds-up}。{change:why}。したがって、{result}。"
outies:
  name: 外へのはみ出し
  lesson: |
    いくつかの行・列・ブロックにかかるケージの和をすべて足します。45ずつの合計を超えた分が、はみ出したマスの和です。
  text: "{rule:adds-up}。{change:why}。したがって、{result}。"
innies-and-outies:
  name: 残りとはみ出しの差
  lesson: |
    範囲の境界をまたぐケージを一部だけ数えると、内側に数マス残り、外側に数マスはみ出します。その差が分かります。差が大きければ、一方は大きく、もう一方は小さく決まります。
  text: "{rule:adds-up}。{change:why}。したがって、{result}。"
cage-split:
  name: ケージの分割
  lesson: |
    範囲の境界をまたぐケージがひとつだけなら、45の法則でその内側の部分の和が分かり、残りが外側の部分の和になります。どちらも、組み合わせの少ない小さなケージとして使えます。
  inside: "{houses:houses}の合計は{whole}で、境界をまたぐのは{clue}だけです。中のケージの和は{taken:added-up}です。{change:why}。したがって、{result}。"
  outside: "{houses:houses}の合計は{whole}で、境界をまたぐのは{clue}だけです。これを含むケージの和は{taken:added-up}です。{change:why}。したがって、{result}。"
rule-of-45:
  name: 45の法則
  lesson: |
    残りやはみ出しの小さな和は、はじめにケージと並べて書き留めておきます。そのマスの候補が減るたびに、何度でも使えます。
  text: "{rule:adds-up}。{change:why}。したがって、{result}。"
must-hold:
  name: 必ず入る数字
  lesson: |
    ケージや線をどう埋めても使う数字は、その中のどこかに入ります。3マスで8なら1が、5マスの連番線なら5が必ず入ります。その数字の候補がすべて見えるマスから、その数字を消します。
  text: "{rule:named}をどう満たしても、{base:values}が{base:cells/or}に入ります。したがって、{result}。"
locked-in:
  name: 閉じ込められた数字
  lesson: |
    行・列・ブロックのある数字が、ひとつのケージや線の中にしか入らないなら、そこで必ず使われます。その数字を含まない組み合わせを消します。
  text: "{house:houses}の{base:values}は{base:cells/or}にしか入らないので、{rule:named}で必ず使われます。{base:values}がどこに入っても、{result}。"
blocked-combination:
  name: ぶつかる組み合わせ
  lesson: |
    小さなケージや線の埋め方を、ひとつずつまわりと照らし合わせます。見えるマスの候補、ある数字の場所、別のケージの組み合わせのどれかを使い切ってしまう埋め方は除きます。
    1+4か2+3である和5のケージと同じ列では、和6のケージは2+4になれません。
  text: "{rule:named}について、{cells:cells}の埋め方を調べます。{blocks}残るどの埋め方でも、{result}。"
  by: "{ways}と入れると、{rule:broken}。"
  more: "ほか{count}通り"
law-of-leftovers:
  name: はみ出しの法則
  lesson: |
    ブロックがいびつなときは、何本かの行や列と、それをほぼ覆う同じ数のブロックを比べます。どちらも各数字を同じ個数だけ含むので、行や列だけにあるマスと、ブロックだけにあるマスには、同じ数字が入ります。
  text: "{these:houses}と{those:houses}には同じ数字が入るので、前者だけにある{own:cells}と、後者だけにある{other:cells}にも同じ数字が入ります。後者に{digit}は入らないので、{result}。"
  no-more: "{these:houses}と{those:houses}には同じ数字が入るので、前者だけにある{own:cells}と、後者だけにある{other:cells}にも同じ数字が入ります。後者に入る{digit}は前者で確定した個数までなので、{result}。"
