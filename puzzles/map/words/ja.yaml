region: 領域{name}
regions: 領域{name}
colored: "{cells}（{values}）"
color: {numbered: "色{name}"}
rule:
  region: "{region:cells}には色がひとつ塗られます"
  region-broken: "{region:cells}に塗れる色がなくなります"
  clique: "{named:are}"
  choice: "{chosen:cells}に{chosen:values}を選びます"
  too-few: "{regions:cells}には{colors}色が必要です"
answer:
  fewest: "{used}色で塗り分けました。これより少なくできないことは、1手目のとおりです。"
  spare: "{colors}色のうち{used}色で塗り分けました。"
  unproved: "{used}色で塗り分けました。これが最少かどうかは示していません。--colors {fewer} で試せます。"
  searched: 手順は途中までで、示した解は探索で見つけたものです。
  count: "{colors}色での塗り方は{number}あります。"
  ambiguous: 複数解：指定された色に合う塗り方が{number}あるので、論理ではひとつに決められません。
  exactly: "{count}通り"
  at-least: "{count}通り以上"
palette: "{colors:/comma}で、隣どうしが同じ色にならないように塗ります。"
