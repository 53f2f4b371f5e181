instructions: "Find the position of each name from the clues. No two of one category share a position."
are: "{cells} {cells:?is|are} in position {values}"
are-not: "{cells} cannot be in position {values}"
quote:
  rule: clue {number} ({rule})
  text: clue {number} (“{text}”)
gist:
  same: says that {a} and {b} go together
  apart: keeps {a} and {b} apart
  just-before: puts {a} directly before {b}
  next-to: puts {a} next to {b}
  before: puts {a} somewhere before {b}
  not-after: says that {a} does not come after {b}
  not-next-to: says that {a} is not next to {b}
  two-apart: leaves one position between {a} and {b}
  same-parity: puts {a} and {b} both in odd positions or both in even ones
  other-parity: puts one of {a} and {b} in an odd position and the other in an even one
  between: puts {a} somewhere between {b} and {c}
  in-order: puts {a}, {b} and {c} in that order
  flanked: puts {a} directly between {b} and {c}
  either: says that {a} goes with {b} or with {c}
  just-one: says that {a} goes with just one of {b} and {c}
  not-both: says that {a} does not go with both {b} and {c}
  different: gives {names} a position each
  other: must hold
effect: Since {why:grounds}, {result}.
grounds:
  none: there are only {positions} positions
  some: "{facts}"
option:
  numbering:
    first: No clue depends on the order of the positions, so the first category numbers them, as its names are listed.
    largest: No clue depends on the order of the positions, so the largest category numbers them, as its names are listed.
rule:
  numbering: the names of {category} number the positions
  numbering-broken: the names of {category} no longer number the positions
  spare-row: "{name} is in position {row} only if a name listed before it is in position {before}"
  spare-row-broken: "{name} is in position {row}, but no name listed before it can be in position {before}"
  name: "{name} has a position"
  name-broken: "{name} has no position left"
  position: position {position} has its {category}
  position-broken: no {category} is left for position {position}
  clue: "{quote} holds"
  clue-broken: "{quote} cannot be met"
  failing: "{clue:quote} holds"
  failing-broken: "{why:grounds}, but {clue:quote} {clue:gist}"
  fact: "{claim} is a fact"
  instance: by the rule “{quote}”, {claim} holds if {met}
  only: "{claim} holds only if a fact or a rule gives it"
met:
  fact: "{claim} is a fact"
  shown: "{claim} holds"
  denied: "{claim} fails"
  test: "{claim} is true"
unmet:
  fails: needs {claim}, which fails
  holds: needs {claim} to fail, but {witness} holds
  test: needs {claim}, which is false
  circular: needs {claim}, which is itself in question
  unlike: needs {claim} with the same value for its repeated unknown, and there is none
attempt:
  first: It {stop}.
  after: With {found} it also {stop}.
  first-for: For {claim} it {stop}.
  after-for: For {claim}, with {found}, it also {stop}.
  more: The {more} other matches come to a stop too.
tried:
  rule: Try the rule “{quote}”. {attempts}
  question: The question is “{quote}”. {attempts}
question:
  instructions: Answer the question from the facts and the rules.
  answer-is: "{values} is an answer"
  answer-yes: the answer is yes
  answer-none: there is no answer
  report:
    solution: "Answer:"
    numbered-solution: "Answer {number}:"
    position: "What is known:"
    solved: Yes. The question has {count} {count:?answer|answers}, shown in {steps} {steps:?step|steps}.
    impossible: "No. Nothing in the facts and rules makes it true."
    stuck: "Stuck after {steps} {steps:?step|steps}: the allowed techniques do not settle the question."
