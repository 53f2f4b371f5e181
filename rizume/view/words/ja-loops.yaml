list:
  sides: {between: 、, last: 、, pair: 、}
lines:
  are: "{edges:cells}に線が通ります"
  are-not: "{edges:cells}に線は通りません"
  dot: "線は{dot}で途切れず、枝分かれもしません"
  dot-broken: "{dot}で線が行き止まるか、枝分かれします"
  loop: 線は全体でひとつの輪になります
  loop-broken: 線をひとつの輪にできません
fences:
  are: "{edges:cells}に線が通ります"
  are-not: "{edges:cells}に×が付きます"
  side: {top: 上, left: 左, right: 右, bottom: 下}
  corner: {top-left: 左上, top-right: 右上, bottom-left: 左下, bottom-right: 右下}
  sides: "{cell}の{sides}の辺"
  all-sides: "{cell}の4辺"
  dot: "{cell}の{corner}の点"
