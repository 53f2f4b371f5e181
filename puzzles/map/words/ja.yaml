region: 領域{name}
colored: "{cells}（{values}）"
color: {numbered: "色{name}"}
rule:
  region: "{region:cells}には色がひとつ塗られます"
  region-broken: "{region:cells}に塗れる色がなくなります"
  clique: "{named:are}"
palette: "{colors:/comma}で、隣どうしが同じ色にならないように塗ります。"
