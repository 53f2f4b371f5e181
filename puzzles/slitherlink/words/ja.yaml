instructions: "点を縦横につないで、交差も枝分かれもない輪をひとつ作ります。数字は、そのマスの辺を通る線の数です。"
tui:
  kind: {slitherlink: スリザーリンク}
number-at: "{cell}の{lines}"
rule:
  clue: "{cell}のまわりの線は{lines}本です"
  clue-broken: "{cell}のまわりの線をちょうど{lines}本にできません"
  walk: 一周して戻る道は、輪を偶数回横切ります
lines:
  dot: "{dot}から出る線は0本か2本です"
