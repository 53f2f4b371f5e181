instructions: "盤面を長方形に分けます。どの長方形にも数字がひとつ入り、それがマスの数になります。"
tui:
  kind: {shikaku: 四角に切れ}
  legend: {pivot: 注目するマス, base: 見る所, cover: 必ず使うマス}
page:
  key: {cover: 必ず使うマス}
clue-at: "{cell}の{number}"
takes: "{clue}の四角は{boxes}です"
cannot-take: "{clue}の候補から{boxes:/and}が消えます"
loses: "{clue}の候補が{count}個消えます"
rule:
  clue: "{clue}には四角がひとつあります"
  clue-broken: "{clue}の四角を置く場所がありません"
  cell: "{cell}はどれかの四角に入ります"
  cell-broken: "{cell}を覆える四角がありません"
box:
  bare: その四角には数字が入っていません。
  crowded: その四角には数字が{count}個入っています。入れられるのはひとつだけです。
  misfit: その四角は{area}マスで、{clue}に合いません。
