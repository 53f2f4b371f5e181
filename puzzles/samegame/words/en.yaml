instructions: "Remove groups of two or more touching tiles of one color, and try to clear the board. Tiles fall, and empty columns close to the left."
color: {other: "“{symbol}”"}
tiles:
  all: the {color} tiles
  some: "{count} {color} tiles"
result:
  remove: "{them:group} go"
rule:
  lone-tile: no {color} tile is left alone
  lone-tile-broken: there is just one {color} tile, which can never be part of a group
report:
  solved: "Cleared in {steps} {steps:?move|moves}, for a score of {score}.
    {optimal:?Proved: no way to clear it scores more|That is the best line found, and a better one may exist}."
  stuck: "The best line found scores {score} in {steps} {steps:?move|moves}, and leaves {left} {left:?tile|tiles}.
    It is not proved that the board cannot be cleared."
  impossible: "Proved: the board cannot be cleared. This line scores {score} and leaves {left} {left:?tile|tiles}.
    {optimal:?Every line was tried, and none scores more|It is the best found, and a better one may exist}."
  timeout: The time limit came after {steps} {steps:?move|moves}, at a score of {score}.
  breaks: From the start {how}.
check:
  patterns: The board can be cleared, and every move is forced.
  supposing: The board can be cleared. The moves come from search, not from deduction.
moves: "Take the groups that stand, at each turn, at {tiles}."
