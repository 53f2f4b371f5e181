scale:
  magic: rizumeの魔方陣の尺度
magic-sum:
  name: 定和
  lesson: |
    ふつうと違う数を使う魔方陣では、まず1本の和（定和）を求めることがあります。
    どの行・列・対角線も和は同じなので、すべて埋まっている並びをひとつ足してみます。
  text: "{line}はすべて埋まっていて、{terms}＝{total}です。したがって、どの並びの和も{total}です。"
  out-of-reach: "{line}はすべて埋まっていて、{terms}＝{total}です。指定の数では、すべての並びをこの和にできません。"
  why: "{line}はすべて埋まっています。どの並びも和は同じです。"
last-cell:
  name: 最後の1マス
  lesson: |
    どの行・列・対角線も和は同じで、3×3なら15、4×4なら34、5×5なら65です。
    空きマスがひとつだけの並びでは、その和からほかの数を引いた残りが空きマスに入ります。
  text: "{line}は、今の和が{has}で、空きは1マスです。{total}−{taken}＝{need}なので、{set:are}。"
  why: "{line}の和は{total}で、空きは1マスだけです。"
only-number:
  name: 残った数
  lesson: |
    あるマスについて、ほかで使われた数と、和の条件から入らないとわかった数を消していきます。
    ひとつだけ残れば、その数が入ります。
  text: "{set:cells}では、ほかの数はすべて使用済みか、入らないとわかっています。したがって、{result}。"
used-once:
  name: 数は一度ずつ
  lesson: |
    使える数がマスと同じ個数のときは、どの数もちょうど一度ずつ使います。
    まだ使っていない数の入れるマスがひとつしかなければ、そこに入ります。
  text: "{set:values}はどこかに入りますが、入れるマスはひとつしか残っていません。したがって、{result}。"
  why: まだ使っていない数のひとつは、入れるマスがひとつしか残っていません。
combinations:
  name: 組み合わせ
  lesson: |
    空きが2マスか3マスの並びで、あといくつ必要かを求め、入れられる数でそれを作る組み合わせを書き出します。
    どの組み合わせにも合わない数は入りません。
  text: "{line}は、{empty:cells}であと{need}が必要です。作り方は{ways}だけなので、{kept:are}。"
  why: "{line}は、{empty:cells}であと{need}が必要です。その作り方を書き出してみましょう。"
sum-bounds:
  name: 和の上限と下限
  lesson: |
    並びの空きマスのうち、ひとつを残してできるだけ小さい数を入れてみます。そのときの不足分が、1マスに入る数の上限です。
    できるだけ大きい数を入れてみれば、下限がわかります。
  high: "{line}は、{empty:cells}であと{need}が必要です。どの{others}マスも合わせて{terms}＝{rest}以上なので、{bound}より大きい数は入りません。"
  low: "{line}は、{empty:cells}であと{need}が必要です。どの{others}マスも合わせて{terms}＝{rest}以下なので、{bound}より小さい数は入りません。"
  why: "{line}は、{empty:cells}であと{need}が必要です。1マスに入る数の上限と下限はいくつでしょうか。"
hidden-line:
  name: 隠れた並び
  lesson: |
    どの並びも和は同じなので、並びどうしを足し引きした合計もわかります。空きマスが打ち消し合って、1〜3マスだけ残るように選びます。
    行から列を引くと、交わるマスが消えて合計は0です。3×3では、2本の対角線と中央の行から両端の列を引くと、
    中央のマスの3倍が定和1本分になります。4×4では、2本の対角線と中の2行から両端の列を引くと、
    中央の4マスの2倍が定和2本分になります。空きが1マスだけ残ればその数が決まり、2、3マスなら合う数を書き出します。
  text: "{lines}。{left}。したがって、{result}。"
  sum: "{lines}。{left}。したがって、定和は{number}です。"
  uneven: "{lines}。{left}。つまり {total} ですが、この方陣の数では成り立ちません。"
  used: "{lines}。{left}。すると{empty:cells}は{number}ですが、この数は使用済みです。"
  ruled-out: "{lines}。{left}。すると{empty:cells}は{number}ですが、この数は入りません。"
  equal: "{lines}。{left}。すると{empty:cells}が同じ数になってしまいます。"
  no-way: "{lines}。{left}。入れられる数では {total} にできません。"
  ways: "{lines}。{left}。{total} になるのは {ways} だけなので、{kept:are}。"
  ways-without: "{lines}。{left}。{total} になるのは {ways} だけなので、{result}。"
  partners: "{lines}。{left}。{total} になる相手の数がもう一方のマスに必要なので、{result}。"
  why: "{lines}。消えずに残るマスと、その合計を考えてみましょう。"
combine:
  add: "{added}を足します"
  add-take: "{added}を足して、{taken}を引きます"
  one-take: "{added}から{taken}を引きます"
  twice: "{lines}の2倍"
  times: "{lines}の{times}倍"
  nothing: "定和も重なるマスも打ち消し合い、{cells} = {value} が残ります"
  sums: "合計は定和{count}本分で、消えずに残るマスから {cells} = {value} となります"
  the-sum: 定和
  times-sum: "{count} × {sum}"
