region: region {name}
colored: "{cells} ({values})"
color: {numbered: "color {name}"}
rule:
  region: "{region:cells} has a color"
  region-broken: "{region:cells} has no color left"
  clique: "{named:are}"
palette: "Use {colors}, so that no neighbors match."
