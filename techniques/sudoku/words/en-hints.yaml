hidden-rectangle:
  why: "{swap:cells} cannot all be {swap:values/or}, or the digits could be swapped. In {rules:houses}, the {digit} is confined to these cells. Which candidate would force just that pattern?"
aligned-pair:
  why: Try every way to fill {base:cells}. Which ways repeat a digit, or leave nothing for {link:cells/or}?
aligned-triple:
  why: Try every way to fill {base:cells}. Which ways repeat a digit, or leave nothing for {link:cells/or}?
