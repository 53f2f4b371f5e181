instructions: "どの行、列、太枠のブロックにも、1から{side}をひとつずつ入れます。"
house:
  box: "{each}"
  row: "{each}"
  col: "{each}"
  diag: "{each}"
  extra: "{each}"
  group: "{each}"
  one-extra: 追加領域{number}
  one-group: 位置グループ{number}
  one-box: ブロック{number}
  one-row: "{number}行目"
  one-col: "{number}列目"
  one-diag: 対角線{number}
line: {row: 行, col: 列}
count: {0: 0, 1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, 11: 11, 12: 12}
all:
  two: 両方
  more: すべて
list:
  and: {between: 、, last: 、, pair: と}
  or: {between: か, last: か}
  clauses: {between: 。, last: 。また、, pair: 。また、}
  phrases: {between: 、, last: 、}
  choices: {between: 、, last: 、}
  slashes: {between: ／, last: ／}
  stops: {between: 。, last: 。}
are-not: "{cells}に{values:/and}は入りません"
rule:
  cell: "{cell}には数字がひとつ入ります"
  cell-broken: "{cell}に入る数字がなくなります"
  house: "{house:houses}のどこかに{digit}が入ります"
  house-broken: "{house:houses}に{digit}の入る場所がなくなります"
  swap: "{swap:cells}が、入れ替えのきく数字だけで埋まることはありません"
case:
  holds: "{them:cells}が{them:values}だと仮定します。"
  fails: "{them:cells}が{them:values}でないと仮定します。"
