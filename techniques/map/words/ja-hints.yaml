name-colors:
  why: "色の指定がないので、最初の色は自由に選べます。互いに接する領域から始めましょう。"
last-color:
  why: "{set:cells}に塗れない色を消してみましょう。いくつ残りますか。"
too-few-colors:
  why: "{reason}"
fewest-colors:
  why: "{reason} 最初の色は自由に選べます。互いに接する領域から始めましょう。"
choose-color:
  why: "一色に決まる領域がないので、色を選ぶことになります。{set:cells}は残る色が少ない領域です。"
