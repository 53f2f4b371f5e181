last-cell:
  text: "{needs}。したがって、{found:found}。"
only-combination:
  lesson: |
    作り方がひと通りしかない和があります。2マスの3、4、16、17、3マスの6、7、23、24、4マスの10、11、29、30などです。その列には、順番はともかくその数字だけが入ります。列の残りのマスについても同じです。
crossing-runs:
  name: 列の交点
  lesson: |
    マスはタテとヨコの2つの列に入っているので、その数字は両方の組み合わせに出てきます。小さい和と大きい和の交点を探しましょう。2マスの16は 7 + 9、17は 8 + 9 なので、交点は9です。
  why: "{across}。{down}。共通する数字はどれでしょうか。"
  text: "{across}。{down}。共通する数字は{set:values}だけなので、{result}。"
hidden-single:
  lesson: |
    列にすべての数字が入るわけではありませんが、どの組み合わせにも出てくる数字は必ず入ります。その数字の入る場所がひとつしか残っていなければ、そこに入ります。
  why: "{ways}。必ず使う数字はどれで、どこに入れるでしょうか。"
  text: "{ways}。必ず使う{digits}の入る場所はひとつだけなので、{found:found}。"
hidden-subset:
  lesson: |
    列のどの組み合わせにも出てくる2つの数字が、同じ2マスにしか入らないなら、その2マスにほかの数字は入りません。3つの数字と3マスでも同じです。
  pair: "{ways}。必ず使う{digits}は{spots:spots}にしか入りません。この2マスはそれで埋まるので、{found:found}。"
  triple: "{ways}。必ず使う{digits}は{spots:spots}にしか入りません。この3マスはそれで埋まるので、{found:found}。"
  quad: "{ways}。必ず使う{digits}は{spots:spots}にしか入りません。この4マスはそれで埋まるので、{found:found}。"
bounds:
  name: 上限と下限
  lesson: |
    列のほかのマスをできるだけ小さくしたときの残りが、このマスの上限です。同じように、できるだけ大きくしたときの残りが下限です。
  at-most: "{needs}。{others:spots}で少なくとも{bound}になり、残りは{limit}以下です。したがって、{found:found}。"
  at-least: "{needs}。{others:spots}では多くても{bound}で、残りは{limit}以上です。したがって、{found:found}。"
area-sum:
  name: 領域の和
  lesson: |
    1つか2つの空きマスだけでほかとつながっている部分を探し、そのヨコの和とタテの和をそれぞれ合計します。ほかのマスは両方に数えられるので、合計の差はその1つか2つのマスで決まります。
  run: "{runs}の空きマスの和は{total}です"
  runs: "{runs}の空きマスの和は {sums} = {total} です"
  area: "{across}。{down}。この2つは、{cut:spots}を除いて同じマスの和です"
  one: "{area}。その差がこのマスの数字なので、{found:found}。"
  sum: "{area}。この2マスの和は差の{rest}になるので、{found:found}。"
  difference: "{area}。{more:spots}は{less:spots}より{rest}大きいことになるので、{found:found}。"
  same: "{area}。この2マスは同じ数字になるので、{found:found}。"
