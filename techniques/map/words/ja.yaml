scale:
  map: rizumeの地図の尺度
name-colors:
  name: 色の名づけ
  lesson: |
    どの領域にもまだ色がないときは、ふたつの色をそっくり入れ替えても正しい塗り方になります。そこで、互いにすべて接している領域を探します。
    それらは別々の色になるので、どれを何色と呼ぶかは自由に決められます。ほかの塗り方は、ここから得られる塗り方の色を入れ替えたものです。
  text: 色の指定はなく、{set:cells}は互いに接しているので別々の色になります。そこで、{set:colored/comma}と決めます。
  all: 色の指定はなく、{set:cells}は互いに接しているので別々の色になります。つまり、少なくとも{colors}色が必要です。{set:colored/comma}と決めます。
  alone: 色の指定がないので、最初は何色でもかまいません。{set:cells}を{set:values}と決めます。
too-few-colors:
  name: 色が足りない
  lesson: |
    互いにすべて接している領域には、それぞれ別の色が必要です。輪を二色で塗るには交互にするしかないので、奇数個の輪には三色が必要です。
    その輪のすべてに接する領域があれば四色です。どれも見つからなければ、すべての場合を調べます。必要な色が使える色より多ければ、塗り分けられません。
  text: "{reason} したがって、{colors}色では足りません。"
fewest-colors:
  name: 最少の色数
  lesson: |
    塗り始める前に、一色少ないと塗れない理由を確かめます。奇数個の輪には三色、そのすべてに接する領域があれば四色が必要です。
    どちらもなければ、すべての場合を調べます。そのあとで、白地図と同じように色の名前を決めます。
  text: "{reason} したがって、少なくとも{colors}色が必要です。まず、互いに接している{set:cells}を、{set:colored/comma}と決めます。"
reason:
  crowd: "{regions}は互いに接しているので、{count}色が必要です。"
  odd-ring: "{regions}は、{count}個で輪になっています。二色なら交互に塗るしかありませんが、{count}は奇数なので、最後が最初と同じ色になります。"
  odd-wheel: "{regions}は、{count}個の輪になって{hub}を囲んでいます。奇数個の輪は二色で交互に塗れないので三色を使い、そのすべてに接する{hub}には四色目が必要です。"
  cases: "{colors}色で試します。互いに接する{named:colored/comma}から始めます。{story}"
  many-cases: "{colors}色で試します。互いに接する{named:colored/comma}から始めて残りを調べると、{count}通りの場合のどれでも、塗れない領域が出ます。多すぎてここには書きませんが、記録にはすべて含まれ、`verify` で確かめられます。"
dead-end:
  is: "{them:cells}が{them:values}"
  plain: すると{forced:/comma}と順に決まり、{region}に塗れる色がなくなります。
  plain-at-once: すると、{region}に塗れる色がなくなります。
  supposed: "{supposed:/comma}なら、{forced:/comma}と順に決まり、{region}に塗れる色がなくなります。"
  supposed-at-once: "{supposed:/comma}なら、{region}に塗れる色がなくなります。"
choose-color:
  name: 色を選ぶ
  lesson: |
    色の指定がない地図には塗り方がいくつもあり、どれでもかまいません。一色に決まる領域がなくなったら、残る色の少ない領域で色を選びます。
    これは推論ではなく、行き詰まることもあるので、先を読んでから選びます。rizumeは、残りを試しに塗ってから選んでいます。
  text: "{set:cells}には{options:values}が残っていて、塗り方はひとつに決まりません。ここでは{set:values}を選びます。"
  tried: "{set:cells}が{options:values}のどれになるかは、手筋では決まりません。試しに塗ると最後まで塗れたので、{set:values}を選びます。"
last-color:
  name: 残りの一色
  lesson: |
    領域のまわりを一周して、隣に塗られた色を消していきます。一色だけ残れば、その領域はその色です。
  text: "{set:cells}は{link:colored}に接しているので、{set:values}に決まります。"
  both: "{set:cells}は{link:colored}に接していて、{lost:values}も使えないとわかっているので、{set:values}に決まります。"
  only: "{set:cells}に残る色は{set:values}だけです。"
color-pair:
  name: 二色のペア
  lesson: |
    同じ二色だけが残っていて、互いに接しているふたつの領域を探します。どちらがどの色でも、二色とも使われます。
    その両方に接する領域には、どちらの色も塗れません。
  text: "{base:cells}に残る色は{base:values}だけで、互いに接しているので二色とも使われます。両方に接する領域には塗れないため、{result}。"
color-chain:
  name: 二色のチェーン
  lesson: |
    二色だけ残った領域から始めて、一方の色でなかったらどうなるかを考えます。もう一方の色に決まり、それで隣の色が決まり、と続きます。
    最初の色になる領域に行き着いたら、両端のどちらかはその色です。両端に接する領域には、その色を塗れません。
  text: "{story:/sentences} つまり、{first:cells}か{last:cells}のどちらかは{first:values}です。両方に接する領域には塗れないため、{result}。"
  loop: "{story:/sentences} {last:cells}は{first:cells}に接しているので、輪が閉じます。輪のどの境界でも、そこで受け渡す色はどちらかの側に塗られるため、{result}。"
chain:
  first: "{start:cells}が{start:values}でなければ、{link}。"
  next: すると、隣の{start:cells}は{start:values}になれず、{link}。
link:
  rule:
    region: "{end:values}です"
