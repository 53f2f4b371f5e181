tui:
  kind: {slitherlink: スリザーリンク}
list:
  sides: {between: 、, last: 、, pair: 、}
side: {top: 上, left: 左, right: 右, bottom: 下}
corner: {top-left: 左上, top-right: 右上, bottom-left: 左下, bottom-right: 右下}
sides-of: "{cell}の{sides}の辺"
all-sides: "{cell}の4辺"
number-at: "{cell}の{lines}"
dot-at: "{cell}の{corner}の点"
are-so: "{edges:cells}に線が通ります"
are-not-so: "{edges:cells}に×が付きます"
rule:
  clue: "{cell}のまわりの線は{lines}本です"
  clue-broken: "{cell}のまわりの線をちょうど{lines}本にできません"
  dot: "{dot}から出る線は0本か2本です"
  dot-broken: "{dot}で線が行き止まるか、枝分かれします"
  loop: 線は全体でひとつの輪になります
  loop-broken: 線をひとつの輪にできません
  walk: 一周して戻る道は、輪を偶数回横切ります
