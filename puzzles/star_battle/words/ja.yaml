tui:
  kind: {star-battle: スターバトル}
  key: {shade: 星}
  help:
    shade: 星を置く（クリックでも）
    dot: 星のないマスに点を打つ（右ボタンやそのドラッグでも）
    erase-shade: 星や点を消す
legend:
  set: "{them:cells/comma}"
list:
  semicolons: {between: ／, last: ／}
page:
  key: {cover: 使用済み}
play:
  how-shade: Space かクリックで星を置きます。星のないマスには、m か右クリックで点を打てます。
are-so: "{cells}に星が入ります"
are-not-so: "{cells}に星は入りません"
stars-each: どの行、列、領域にも星が{stars}個入ります。星どうしは、ななめにも接しません。
unit: {row: "{name}行目", column: "{name}列目", region: "{name}の領域"}
units:
  row: "{each}"
  column: "{each}"
  region: "{names}の領域"
in-block: "{cells:cells}"
part:
  lone: "{cells:cells}に1個"
  block: 接し合う{cells:cells}に1個
  units: "{units:units}に{most}個"
rule:
  unit: "{unit}の星は{stars}個です"
  unit-broken: "{unit}の星をちょうど{stars}個にできません"
  block: "{first}から{last}までの2×2に星は1個までです"
  block-broken: "{first}から{last}までの2×2で星どうしが接します"
