region: region {name}
colored: "{cells} ({values})"
color: {red: red, green: green, blue: blue, yellow: yellow, purple: purple, orange: orange, numbered: "color {name}"}
rule:
  region: "{region:cells} has a color"
  region-broken: "{region:cells} has no color left"
  clique: "{named:are}"
palette: "Use {colors}, so that no neighbors match."
