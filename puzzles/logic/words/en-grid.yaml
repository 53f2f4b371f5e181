grid:
  instructions: Find from the clues what goes with what.
  list:
    together: {between: ", ", last: " and "}
    ways: {between: "; or ", last: "; or "}
  are: "{cells} is {values}"
  are-not: "{cells} is not {values}"
  with-are: "{who} goes with {values}"
  with-are-not: "{who} does not go with {values}"
  labeled: "{category} {name}"
  called:
    job: the {name}
    pet: the {name}'s owner
    age: the {name}-year-old
    islander: a {name}
  line:
    own: "{who}'s {category}"
    of: the {category} of {who}
    other: the {category} for {who}
    alone: the {category}
  row: "{first}: {others:/comma}"
  amounts: "the {category} of {who} can only be {ways}"
  argument:
    alone: "{quote!c} tells us that"
    since: We know that {known:known}. So by {quote},
    amounts-alone: By {quote}, {left}. So
    amounts-since: We know that {known:known}. Then by {quote}, {left}. So
    true-alone: Take {quote}. As {box:are}, that is true. So
    true-since: Take {quote}. As {box:are}, that is true. We also know that {known:known}. So
    false-alone: Take {quote}. As {box:are}, that is a lie. So
    false-since: Take {quote}. As {box:are}, that is a lie. We also know that {known:known}. So
    speaker-alone: Take {quote}. {refuted} So
    speaker-since: Take {quote}. We know that {known:known}. {refuted} So
    not-true: If {who} were {noun}, these words would have to be true, and they would be false.
    not-false: If {who} were {noun}, these words would have to be a lie, and they would be true.
    then-true: They are the truth, then.
    then-false: They are a lie, then.
    accordingly: The words must be true or false to fit what {who} is.
    fitting: "The words fit what {who} is only in these ways: {ways:ways}."
    fails: "{known:known}, which goes against {quote}"
  option:
    numbering:
      first: No clue depends on an order of the rows, so they stand as the first category lists them.
  rule:
    line: "{line:line} has a tick"
    line-broken: no box is left for {line:line}
    link: if {box:are}, the two have the same {category}
    link-broken: "{box:are}, but the two have no {category} left in common"
    failing-broken: "{failing:failure}"
  hint:
    line: "{line:line}"
    link: "{one:who} and {other:who}"
    lines: "{cells:named-lines}"
    wrong: "There is a mistake: {cells:named-lines} {cells:?is|are} wrong."
    erased: "There is a mistake: the right box has been crossed out for {cells:named-lines}."
  report:
    folded: "{first}–{last}. {sort!c}: {written:named-ticks}."
  check:
    differ: Two of them differ in {cells:named-lines}.
  play:
    how-shade: Space or a click ticks a box. m or a right click crosses it out.
  tui:
    differs: It differs from solution {number} in {cells:named-lines}.
    key: {shade: Tick, dot: Cross}
    help:
      shade: Tick a box; or click, or drag
      dot: Cross a box out; or the right button
      erase-shade: Erase the tick or the cross
      clear-dots: Clear all crosses
