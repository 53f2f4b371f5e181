instructions: "Put the heights 1 to {top} once in each row and column. A number outside counts the buildings seen from there, as taller ones hide lower ones."
tui:
  kind: {skyscrapers: Skyscrapers}
clue:
  top: the {seen} above {line}
  bottom: the {seen} below {line}
  left: the {seen} left of {line}
  right: the {seen} right of {line}
rule:
  view: "{place} sees {seen} {seen:?building|buildings}"
  view-broken: "{place} can no longer see just {seen}"
note:
  parks: Each row and column has one park, written as 0. It is not seen, and hides nothing.
  diagonals: The two diagonals have every height once too.
