scale:
  arithmetic: rizumeの虫食い算の尺度
last-digit:
  name: 残りひとつ
  lesson: |
    違う文字には違う数字が入ります。ほかの数字がすべて使用済みか除外済みなら、残ったひとつがその文字の数字です。
    文字が10個あれば数字はすべて使われるので、ある数字になれる文字がひとつだけなら、それで決まりです。
  text: "{set:cells}のほかの候補は、すべて使用済みか除外済みです。したがって、{result}。"
  blank: ほかの値はすべて除外済みです。したがって、{result}。
  only: 10個の文字で10個の数字を使い切りますが、{set:values}になれる文字はほかにありません。したがって、{result}。
  first: 数は0では始まらず、{row}にはこれより上の桁がありません。したがって、{found:found}。
  once: どの数字も1回ずつ使いますが、{set:values}が入る場所はほかにありません。したがって、{result}。
condition:
  name: 条件
  lesson: |
    問題によっては、文字の数字が示されていたり、使える数字が素数などに限られていたりします。
    計算を始める前に、条件に合わない数字を消しておきましょう。
  text: 条件より、{condition}。したがって、{found:found}。
  given: 条件より、{condition}。
  many: 条件より、{condition}。それ以外の数字は候補から消えます。
skipped-row:
  name: 飛ばされた段
  lesson: |
    かける数や商の各桁には筆算の段がひとつずつ対応しますが、0の段は書きません。
    段が1桁でなく2桁ずれていたら、その間の桁は0です。
  text: "{cell}に対応する段がありません。段を飛ばすのは0のときだけなので、{found:found}。"
bring-down:
  name: 下ろした数字
  lesson: |
    割り算の筆算では、割られる数の数字をそのまま下ろします。ですから上と下は同じ数字です。
    下に書かれていない数字は、先頭に来てしまった0です。
  text: "{above}を下ろしたものが{below}なので、ふたつは同じ数字です。{found:found}。"
  dropped: "{above}は下ろしても書かれていないので、先頭に来た0です。{found:found}。"
work-out:
  name: 計算する
  lesson: |
    足し算やかけ算で、わからない段がひとつだけなら、その段は計算で求まります。
    足し算は引き算で、かけ算は割り算で逆にたどれます。
  text: "{reading}。計算すると {ways} なので、{found:found}。"
  text-none: "{reading}。計算すると {ways} ですが、これは当てはまらず、{found:found}。"
  indivisible: "{reading}。ところが{known}は{factor}で割り切れず、{found:found}。"
  sum: "{reading}。計算すると{row}は{value}なので、{found:found}。"
  sum-none: "{reading}。計算すると{row}は{value}ですが、これは当てはまらず、{found:found}。"
  no-number: "{reading}。{row}をどんな数にしても成り立たず、{found:found}。"
column:
  name: 位と繰り上がり
  lesson: |
    ひとつの位の数字を、右からの繰り上がりといっしょに足します。合計の末尾が線の下の数字になり、十の位が左へ繰り上がります。
    数字ふたつなら、繰り上がりは多くても1です。合計の最小と最大、偶数か奇数か、ふたつの文字が同じ数字にならないかを調べましょう。
    引き算は、下から上への足し算として読みます。
  known: "{where}は {ways} なので、{found:found}。"
  alone: "{where}には足す数字がひとつしかなく、繰り上がりも来ません。したがって、{found:found}。"
  too-small: "{where}では、{reading}。合計は{high}以下ですが、繰り上がるには{least}以上が必要です。したがって、{found:found}。"
  too-large: "{where}では、{reading}。合計は{low}以上で{digit}より大きいので、{found:found}。"
  pair: "{where}では、{reading}。{letters}は違う数字なので、{found:found}。"
  lead: "{where}に来るのは繰り上がりだけで、数は0では始まりません。したがって、{found:found}。"
  ways: "{where}では、{reading}。そうなるのは {ways:/or} だけなので、{found:found}。"
  none: "{where}では、{reading}。残っている数字ではそうできず、{found:found}。"
  extremes: "{where}では、{reading}。残っている数字の合計は{span}で、そのうち{digit}に合うのは{totals}です。したがって、{found:found}。"
  span: "{where}では、{reading}。残っている数字の合計は{span}なので、{found:found}。"
  empty: "{where}では線の下に数字がないので、{reading}。したがって、{found:found}。"
  parity: "{where}では、{reading}。同じ数字ふたつの和も10も偶数なので、偶奇を合わせると、{found:found}。"
  differ: "{where}では、{reading}。ほかの組み合わせでは違う文字が同じ数字になってしまうので、{found:found}。"
  text: "{where}では、{reading}。残っている数字でそうなる組み合わせは限られ、{found:found}。"
two-columns:
  name: ふたつの位
  lesson: |
    ふたつの位に同じ文字があるときは、それぞれを式にして、足すか引くかしてみます。
    共通の文字が消えて、ひと目で解ける小さな式が残ることがよくあります。
  text: "{one}では、{first}。{other}では、{second}。ふたつを合わせると{cancelled}が消えて、{rest} が残ります。したがって、{found:found}。"
place-values:
  name: 位の重み
  lesson: |
    文字の重みは、一の位なら1、十の位なら10です。文字ごとに重みを合計すると、筆算全体がひとつの式になります。
    軽い文字で埋め合わせられる量には限りがあるので、重い文字の範囲が絞られます。
  text: "{title}を位の重みでまとめると {stated} です。ほかの項と釣り合うには、{term} は{limit}でなければなりません。したがって、{found:found}。"
units-digit:
  name: 一の位
  lesson: |
    積の一の位は、かけ合わせる数の一の位だけで決まります。九九を思い出しましょう。
    7の段で末尾が1になるのは 7 × 3 だけです。偶数をかければ末尾は偶数、5をかければ0か5です。
  text: "{reading}。一の位では {one} × {other} の末尾が{last}です。そうなるのは {ways:/or} だけなので、{found:found}。"
  many: "{reading}。一の位では {one} × {other} の末尾が{last}です。九九を調べると、{found:found}。"
  none: "{reading}。ところが残っている数字では {one} × {other} の末尾を{last}にできず、{found:found}。"
times-and-carry:
  name: かけて繰り上げる
  lesson: |
    その段でかける数字がわかったら、筆算と同じように右から進みます。各桁との積に繰り上がりを足すと、その末尾が下の数字です。
    どんなかけ算でも、積の下2桁はかけ合わせる数の下2桁だけで決まり、3桁以上でも同じです。
  text: "{reading}。{one} × {other} に右からの繰り上がり{carry}を足すと、末尾が{last}です。そうなるのは {ways:/or} だけなので、{found:found}。"
  many: "{reading}。{one} × {other} に右からの繰り上がり{carry}を足すと、末尾が{last}です。そうなる数字は限られ、{found:found}。"
  none: "{reading}。{one} × {other} に右からの繰り上がり{carry}を足しても末尾を{last}にできず、{found:found}。"
  ending-text: "{reading}。下の桁だけ見ると、{one} × {other} の末尾が{last}です。そうなるのは {ways:/or} だけなので、{found:found}。"
  ending-many: "{reading}。下の桁だけ見ると、{one} × {other} の末尾が{last}です。そうなる数字は限られ、{found:found}。"
  ending-none: "{reading}。下の桁だけ見ても {one} × {other} の末尾を{last}にできず、{found:found}。"
same-row:
  name: 1倍の段
  lesson: |
    かけても数が変わらないのは1だけです。かけられる数や割る数と同じ段は1をかけた段で、1をかけた段はその写しです。
    違う段なら、かけた数字は1ではありません。
  text: "{reading}。この段は{first}と同じなので、{found:found}。"
  copy: "{reading}。1倍なのでこの段は{first}の写しになり、{found:found}。"
  differs: "{reading}。この段は{first}と文字が違うので、{found:found}。"
multiples:
  name: 倍数を書き出す
  lesson: |
    ある段のかけ算が10通り以下に絞れたら、割り算で商を見当づけるときのように、その積を書き出します。
    桁数とわかっている数字が合うものだけを残します。
  text: "{reading}。積を書き出すと、当てはまるのは {ways} だけです。したがって、{found:found}。"
  text-none: "{reading}。積を書き出してもどれも当てはまらず、{found:found}。"
factoring:
  name: 素因数分解
  lesson: |
    積がすべてわかっていたら、素因数に分解します。それをふたつの数に分ける方法は少ししかなく、
    桁数やわかっている数字まで合うものはさらに限られます。
  split: "{known} = {primes} です"
  prime: "{known}は素数です"
  text: "{reading}。{factors}から、当てはまるのは {ways} だけです。したがって、{found:found}。"
  text-none: "{reading}。{factors}が、どう分けても当てはまらず、{found:found}。"
bounds:
  name: 大きさの見積もり
  lesson: |
    3桁の段は100以上999以下で、数字がわかるほど範囲は狭まります。足し算やかけ算に最小の値と最大の値を入れてみると、
    残る段の範囲がわかり、上の桁が決まることがよくあります。
  text: "{reading}。{given:/clauses}から、{row}は{limit}です。したがって、{found:found}。"
  brief: "{reading}。そのためには{row}が{limit}でなければなりません。したがって、{found:found}。"
remainder:
  name: 余りは割る数より小さい
  lesson: |
    割り算の筆算で、引いた残りは必ず割る数より小さくなります。そうでなければ、商をもうひとつ大きくできたはずです。
    余りが大きければ割る数も大きく、割る数が小さければ余りも小さいとわかります。
  text: "{rest}（{shown}）は割る数より小さく、割る数は{most}以下です。したがって、{found:found}。"
  divisor: "{rest}（{shown}）は{least}以上で、割る数はそれより大きい数です。したがって、{found:found}。"
  none: "{rest}は{least}以上なのに、{most}以下の割る数より小さくなければならず、{found:found}。"
compare-rows:
  name: 段を比べる
  lesson: |
    部分積はどれも同じ数の倍数なので、大きい段ほど大きい数字をかけています。ひとつの段からその数の範囲を求め、別の段に当てはめます。
    8倍が3桁で、別の段が4桁なら、その段でかけた数字は9です。
  text: "{first}から、{shared}は{range}です。{second}から、{row}は{limit}です。したがって、{found:found}。"
few-choices:
  name: 書き出して計算する
  lesson: |
    式のわからない数字が12通り以下に絞れたら、ひとつずつ計算して、当てはまるものだけを残します。
    数がひとつだけの辺は、もう一方の辺を計算すれば読み取れます。
  one: "{equation} を計算すると {ways} なので、{found:found}。"
  one-none: "{equation} は計算しても当てはまらず、{found:found}。"
  text: "{equation} の{count}通りを計算すると、当てはまるのは {ways} だけです。したがって、{found:found}。"
  none: "{equation} の{count}通りを計算してもどれも当てはまらず、{found:found}。"
equal-endings:
  name: 両辺の下の桁
  lesson: |
    和・差・積・累乗の一の位は、もとの数の一の位だけで決まります。下2桁や下3桁でも同じです。
    両辺が等しければ、下の桁も一致します。割り算があるときは、先に分母を払います。
  digit: 一の位
  digits: 下{places}桁
  plain: "{left} と {right} の{digits}が一致します"
  divided: "分母を払うと {left} と {right} の{digits}が一致します"
  text: "{equation} では、{look}。そうなるのは {ways:/or} だけなので、{found:found}。"
  many: "{equation} では、{look}。残っている数字でそうなる組み合わせは限られ、{found:found}。"
  none: "{equation} では、{look}。残っている数字ではそうできず、{found:found}。"
estimate:
  name: 両辺の見積もり
  lesson: |
    数字をひとつ入れてみて、一方の辺をできるだけ小さく、もう一方をできるだけ大きく見積もります。
    それでも届かなければ、その数字は入りません。2乗や、積に何かを足した式の上の桁がこれで決まります。
  left: "{it}が{values}なら、左辺は{least}以上、右辺は{most}以下です"
  right: "{it}が{values}なら、右辺は{least}以上、左辺は{most}以下です"
  left-each: "{it}が{values}なら、左辺が大きすぎます（いちばん近い{nearest}でも、左辺は{least}以上、右辺は{most}以下）"
  right-each: "{it}が{values}なら、左辺が小さすぎます（いちばん近い{nearest}でも、左辺は{most}以下、右辺は{least}以上）"
  by-zero: "{it}が{values}なら、0で割ることになります"
  text: "{equation} で、{reasons}。したがって、{found:found}。"
heavy-letters:
  name: 重い文字
  lesson: |
    文字ごとに位の重みを合計します。引く数と反対の辺の数はマイナスで数えると、全体は0になります。
    重い文字から順に大きい数字を入れると合計は最大に、逆の順なら最小になります。それでも0に届かない数字は入りません。
  if: "{it}が{values}のとき{span}です"
  no-total: 作れない値
  text: "位の重みでまとめると、{total} が0になるはずです。違う文字に違う数字を入れると、この値は{reasons}。したがって、{found:found}。"
  none: "位の重みでまとめると、{total} が0になるはずです。ところが違う文字に違う数字を入れると{span}になり、{found:found}。"
weighted-columns:
  name: 重みを何倍かする
  lesson: |
    長い足し算を、文字の重みでひとつの式にします。式を何倍かして各項から1000の倍数を除いても、残りの合計は1000の倍数です。
    100や100万でも同じです。うまい倍率を選ぶと重みがどれも小さくなり、合計が倍数と倍数の間に挟まれます。
    九去法を大がかりにしたもので、倍率を見つけるのは大変ですが、確かめるのは簡単です。
  as-is: この式の
  times: この式を{factor}倍して
  text: "位の重みでまとめると {stated} です。{how}各項から{modulus}の倍数を除くと、{total} も{modulus}の倍数になるはずです。違う文字に違う数字を入れると、この値は{reasons}。その範囲に倍数はないので、{found:found}。"
  none: "位の重みでまとめると {stated} です。{how}各項から{modulus}の倍数を除くと、{total} も{modulus}の倍数になるはずです。ところが違う文字に違う数字を入れると{span}になり、{found:found}。"
case-split:
  name: 場合分け
  lesson: |
    どの段からも進めなくなったら、候補の少ない文字や空欄を選び、それぞれの場合を少し先まで追います。
    矛盾に行き着いた数字は除外できます。当て推量ではありません。残すのは、成り立たない場合の証明だけです。
  text: "{it}の候補は{values:/comma}です。このうち{failing:/comma}では矛盾が起きるので、{found:found}。"
heaviest-first:
  name: 重い文字から場合分け
  lesson: |
    長い足し算では、重みの大きい文字を決めるほど、ほかの文字の範囲が狭まります。いちばん重い文字で場合分けし、
    進めなくなったら、その中で次に重い文字で場合分けします。残すのは、成り立たない場合の証明だけです。
  text: "残りでいちばん重い文字は{it}で、候補は{values:/comma}です。このうち{failing:/comma}では矛盾が起きるので、{found:found}。"
