list:
  plus: {between: " + ", last: " + "}
  and: {between: ", ", last: " and "}
  or: {between: ", ", last: " or "}
  comma: {between: ", ", last: ", "}
  clauses: {between: "; ", last: ", and "}
  semicolons: {between: "; ", last: "; "}
  sentences: {between: " ", last: " "}
are: "{cells} {cells:?is|are} {values}"
are-not: "{cells} cannot be {values}"
are-so: "{cells} {cells:?holds|hold}"
are-not-so: "{cells} {cells:?fails|fail}"
result:
  set: "{them:are}"
  remove: "{them:are-not}"
step:
  text: "We know that {because}. So {result}."
assumes:
  unique: (This takes it that the puzzle has just one solution.)
  full: (This takes it that the solution uses every cell.)
  full-unique: (This takes it that there is just one solution, and that it uses every cell.)
  naming: (This only picks among names that could be swapped.)
  choice: (This is a choice and no deduction. What follows holds for the solution that it leads to, not for all.)
assumed:
  unique: "[unique]"
  full: "[full]"
  naming: "[naming]"
  choice: "[choice]"
doubted:
  unique: "[unique?]"
  full: "[full?]"
unworded-rule: the rule {name} holds
case:
  holds: Suppose {them:are}.
  fails: Suppose {them:are-not}.
  broken: it can no longer hold that {rule}
  breaks: Now {how}, so this case is impossible.
  arrives-at: So in this case {result}.
  arrives: This case arrives at the conclusion.
color: {red: red, green: green, blue: blue, yellow: yellow, purple: purple, orange: orange}
band: {easy: easy, medium: medium, hard: hard, expert: expert, extreme: extreme}
verdict:
  solved: solved
  stuck: stuck
  ambiguous: ambiguous
  impossible: impossible
  unconfirmed: unconfirmed
  timeout: timeout
  unreadable: unreadable
report:
  solution: "Solution:"
  numbered-solution: "Solution {number}:"
  position: "The position reached:"
  solved: Solved by logic in {steps} {steps:?step|steps}, and there is no other solution.
  stuck: "Stuck after {steps} {steps:?step|steps}: there is one solution, but the allowed techniques run out."
  ambiguous: "Ambiguous: there are {count} solutions, so logic cannot choose one."
  ambiguous-many: "Ambiguous: there are at least {count} solutions, so logic cannot choose one."
  impossible: "Impossible: there is no solution."
  unconfirmed: Logic reached a solution by assuming that there is just one. The count did not finish in time to confirm it.
  uncounted: "Unconfirmed after {steps} {steps:?step|steps}: logic reached no solution, and the count did not finish."
  doubted: A step marked with ? leans on an unconfirmed promise, so it and all later ones may be false.
  unused-prose: It came with rules in prose, which were not used, and they may hold a rule that its data lack.
  count-on: To count for longer, give --time-limit SECONDS, or inf for no limit.
  timeout: The time limit came after {steps} {steps:?step|steps}.
  breaks: In the end {how}.
  grade: "Rated {rating} ({band}) on {scale}: the hardest step is {technique}, at step {number}. Effort {effort}."
  grade-elsewhere: >-
    Rated {rating} ({band}) on {scale}: taking the easiest step each time, the hardest is {technique}. Effort {effort}.
  key-step: "The key step:"
  folded: "{first}–{last}. {sort!c}: {written:/comma}."
  folded-removals: "{first}–{last}. {sort!c}, which only rule things out."
  no-steps: Rated {rating} ({band}) on {scale}, since nothing is left to work out.
  own-scale: the scale of the pipeline {name}
outline:
  routine: routine steps
  all-routine: "{sort!c} solve it, {steps} in all."
  opening: "{sort!c} take it as far as step {steps}."
  leading: "{steps} {steps:?step prepares|steps prepare} the way: {techniques}."
  easier: "{steps} easier ones"
  key: "The key is step {number}, {name} ({rating}): {result}."
  only: After this, only {sort}.
  no-harder: After this, nothing harder than {name} ({rating}).
check:
  patterns: Solvable by logic, by patterns alone.
  supposing: Solvable by logic, but only by supposing.
  nested: Solvable by logic, but only by supposing, with what-ifs {depth} deep.
  uses: It takes {techniques}.
  times: "{technique} ×{count}"
  onward: The easiest technique that would go on is {technique} ({rating}).
  redundant: "Each of these clues could go, one at a time, and leave one solution: {them:/comma}."
  no-redundant: Every clue is needed.
  fixes: "Any one of these would leave just one solution: {them:/comma}."
  no-fixes: No single clue would leave just one solution.
  suspects: "Without any one of these clues there is a solution: {them:/comma}."
  no-suspects: Removing one clue is not enough to give a solution.
  no-report: There is no report on the clues. It needs a finished count, and clues that can be taken out one at a time.
  differ: Two of them differ at {cells}.
legend:
  set: "{them:cells/comma} ({them:values/comma})"
lesson:
  example: "Example, from the sample {sample}:"
version:
  compiled: rizume {version} (kernel compiled)
  plain: rizume {version} (kernel not compiled)
waiting:
  time: "Working: {seconds} s"
  steps: "Working: {seconds} s, {steps} {steps:?step|steps}, {percent}% done"
verify:
  holds: "Confirmed: {steps} {steps:?step|steps}, and the verdict {verdict}. Not checked: {unchecked}."
  refused: "Refused: {fault}."
  unfinished: "Not confirmed: {fault}."
  wording: the stored sentences, marks and key step
  grade: the exact rating and its technique, which come from the easiest path
  effort: the effort
  easiest: whether each step was the easiest
  stuck: whether any step is left
  assumptions: whether what the steps assume is true, since the count did not finish
  names: "the names of the steps called {names}, whose techniques declare no shape"
  ratings: "the ratings and the band, since the pipeline {pipeline} is not shipped (give it with --pipeline)"
hint:
  unconfirmed: The count did not finish, so this leans on an unconfirmed promise. To count for longer, give --time-limit.
  cut-short: The time limit came, so there may be more.
  where: Look at {place}.
  technique: "Look at {place}. The technique is: {technique}."
  broken: "There is a mistake: {how}."
  several: It takes {steps} steps to reach something that you can write in. This is step {number}.
  next: For the next step, ask for --step {number}.
  try: Suppose each possibility for {them:cells} in turn, and follow it as far as it goes.
  try-both: Suppose that {them:are}, and then that it is not so. Where do the two agree?
  try-agree: One of {them:candidates} must hold. Follow each in turn. Where do they all agree?
  watch: "Keep an eye on this rule: {rule}."
  more: For more, ask for --level {level}.
  wrong: "There is a mistake: {cells} {cells:?is|are} wrong."
  erased: "There is a mistake: the right candidate has been erased at {cells}."
  crossed: "There is a mistake: {cells} should not be ruled out."
  ambiguous: As it was read, this puzzle has several solutions. Was a clue missed?
  open-ended: This puzzle has several solutions.
  impossible: As it was read, this puzzle has no solution. Was a clue mistyped?
  suspects: "Check {cells}: without {cells:?it|any one of them} there is a solution."
  done: The puzzle is solved.
  none: No step is open here with these techniques.
  timeout: The time limit came before a step was found.
  untold: …
why:
  holds: "{them!c:are}, as {steps} {steps:?step shows|steps show}."
  fails: "{them!c:are-not}, as {steps} {steps:?step shows|steps show}."
  held: "{them!c:are} already."
  excluded: "{them!c:are-not}, because {rival:are}."
  gone: "{them!c:are-not}: this position rules it out already."
  undecided: The allowed techniques do not decide {them:candidates}.
  timeout: The time limit came before {them:candidates} was decided.
table:
  puzzle: Puzzle
  row: Row
  same_as: Same as
  clues: Clues
  verdict: Verdict
  rating: Rating
  band: Band
  effort: Effort
  hardest: Hardest step
  right: (given solution right)
  wrong: (given solution WRONG)
  count: "{count} {verdict}"
  summary: "{total} puzzles: {counts:/comma}."
  copies: "Copies of an earlier row: {count}."
  ratings: "Ratings, on {scales}:"
export:
  answers: Answers
  instructions: "{kind}: {instructions}"
