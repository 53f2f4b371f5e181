instructions: "Join all the islands with straight bridges, across or down, that never cross. Two islands share at most two, and a number counts an island's bridges."
tui:
  kind: {hashi: Hashi}
has:
  none: "{spans} {spans:?has|have} no bridge"
  one: "{spans} {spans:?has|have} just one bridge"
  two: "{spans} {spans:?has|have} two bridges"
  some: "{spans} {spans:?has|have} at least one bridge"
  no-double: "{spans} {spans:?has|have} at most one bridge"
  no-single: "{spans} {spans:?has|have} two bridges or none"
  any: "{spans} {spans:?has|have} up to two bridges"
  nothing: no number of bridges fits {spans}
few-islands: the {islands:?island|islands} at {islands}
many-islands: the {count} islands from {first} to {last}
hint:
  wrong: "There is a mistake: a wrong bridge or cross at {cells}."
  erased: "There is a mistake: a wrong bridge or cross at {cells}."
rule:
  span: "{span} has up to two bridges"
  span-broken: no number of bridges fits {span}
  island: the island at {cell} has {number} {number:?bridge|bridges}
  island-broken: the {number} at {cell} cannot have just {number} {number:?bridge|bridges}
  crossing: bridges on {spans} would cross
  crossing-broken: the bridges on {spans} cross
  joined: all islands are joined
  joined-broken: some islands are cut off from the others
