instructions: "照明は縦横を照らします。照明どうしが照らし合わないように、白マスをすべて照らします。数字は上下左右にある照明の数です。"
tui:
  kind: {akari: 美術館}
  key: {shade: 照明}
  legend: {cover: 置き場所, paint: 光}
  help:
    shade: 照明を置く（クリックでも）
    dot: 照明のないマスに点を打つ（右ボタンでも）
    erase-shade: 照明や点を消す
legend:
  set: "{them:cells/comma}"
list:
  semicolons: {between: ／, last: ／}
page:
  key: {cover: 置き場所}
play:
  how-shade: Space かクリックで照明を置きます。照明のないマスには、m か右クリックで点を打てます。
are-so: "{cells}に照明が入ります"
are-not-so: "{cells}に照明は入りません"
need:
  number: "{cell}の{bulbs}"
  light: 暗いマス{cell}
part:
  lone: "{cells:cells}に1個"
  run: 照らし合う{cells:cells}に1個
  number: "{cell}の{bulbs}に接する{cells:cells}に{most}個"
rule:
  number: "{cell}の壁に接する照明は{bulbs}個です"
  number-broken: "{cell}の{bulbs}に接する照明をちょうど{bulbs}個にできません"
  light: "{cell}は照らされます"
  light-broken: "{cell}を照らせなくなります"
  run: "{first}から{last}までに照明は1個までです"
  run-broken: "{first}から{last}までの間で照明が照らし合います"
