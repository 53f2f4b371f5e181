instructions: "すべての丸を通る輪をひとつ描きます。白丸は直進し、その前後の少なくとも一方で曲がります。黒丸では曲がり、その前後のマスは直進します。"
tui:
  kind: {masyu: ましゅ}
axis: {across: 横, upright: 縦}
way: {up: 上, down: 下, left: 左, right: 右}
through: {across: を横に通る, upright: を縦に通る}
arm: {up: から上へ線が出る, down: から下へ線が出る, left: から左へ線が出る, right: から右へ線が出る}
takes-and-not: "線は{edges:cells}を通り、{others:cells}は通りません"
area: "{first}から{last}にかけての{cells}マスの領域"
rule:
  visit: "線は{cell}の丸を通ります"
  visit-broken: "{cell}の丸に線をちょうど1回通せません"
  straight: "線は{cell}の白丸で曲がりません"
  straight-broken: "{cell}の白丸をまっすぐ通れません"
  turn-beside: "線は{cell}の白丸の両どなりの少なくとも一方で曲がります"
  turn-beside-broken: "{cell}の白丸のどちらのとなりでも線が曲がりません"
  turn: "線は{cell}の黒丸で曲がります"
  turn-broken: "{cell}の黒丸で線が曲がれません"
  arm: "{cell}の黒丸から{next}へ出た線は直進します"
  arm-broken: "{cell}の黒丸から出た線が{next}で直進できません"
