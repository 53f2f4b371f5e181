region: region {name}
regions: regions {name}
colored: "{cells} ({values})"
color: {numbered: "color {name}"}
rule:
  region: "{region:cells} has a color"
  region-broken: "{region:cells} has no color left"
  clique: "{named:are}"
  choice: "we choose that {chosen:are}"
  too-few: "{regions:cells} need {colors} colors"
answer:
  fewest: Colored with {used} colors, and step 1 shows that no fewer will do.
  spare: Colored with {used} of the {colors} colors.
  unproved: Colored with {used} colors. No step shows that fewer fail; try --colors {fewer}.
  searched: The steps stop short, and the solution shown was found by search.
  count: With {colors} colors there are {number} colorings.
  ambiguous: "Ambiguous: {number} colorings keep the given colors, so logic cannot choose one."
  exactly: "{count}"
  at-least: at least {count}
palette: "Use {colors}, so that no neighbors match."
