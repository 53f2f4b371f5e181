scale:
  map: rizumeの地図の尺度
name-colors:
  name: 色の名づけ
  lesson: |
    どの領域にもまだ色がないときは、ふたつの色をそっくり入れ替えても正しい塗り方になります。そこで、互いにすべて接している領域を探します。
    それらは別々の色になるので、どれを何色と呼ぶかは自由に決められます。ほかの塗り方は、ここから得られる塗り方の色を入れ替えたものです。
  text: 色の指定はなく、{set:cells}は互いに接しているので別々の色になります。そこで、{set:colored/comma}と決めます。
  alone: 色の指定がないので、最初は何色でもかまいません。{set:cells}を{set:values}と決めます。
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
