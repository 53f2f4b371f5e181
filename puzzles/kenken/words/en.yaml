instructions: "Put 1 to {side} once in each row and column. The digits of a cage make its number by its operation."
tui:
  kind: {kenken: KenKen}
cage: the {clue} cage at {cell}
needs:
  all: "{cage} has {count} {count:?cell|cells}"
  rest: "{cage} has {placed} so far"
ways:
  all: "{needs!c}, and can only be {ways}"
rule:
  cage: "{place} makes {target}"
  cage-broken: "{place} can no longer make {target}"
  sum: "{place} {count:?adds|add} up to {whole}"
  product: "{place} {count:?multiplies|multiply} to {whole}"
