list:
  and: {between: ", ", last: " and "}
  or: {between: ", ", last: " or "}
  comma: {between: ", ", last: ", "}
  clauses: {between: "; ", last: ", and "}
  sentences: {between: " ", last: " "}
are: "{cells} {cells:?is|are} {values}"
are-not: "{cells} cannot be {values}"
result:
  set: "{them:are}"
  remove: "{them:are-not}"
step:
  text: "We know that {because}. So {result}."
assumes:
  unique: (This takes it that the puzzle has just one solution.)
  full: (This takes it that the solution uses every cell.)
  naming: (This only picks among names that could be swapped.)
case:
  holds: Suppose {them:are}.
  fails: Suppose {them:are-not}.
  broken: it can no longer hold that {rule}
  breaks: Now {how}, so this case is impossible.
  arrives: This case arrives at the conclusion.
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
  timeout: The time limit came after {steps} {steps:?step|steps}.
  breaks: In the end {how}.
  grade: "Rated {rating} ({band}) on {scale}: the hardest step is {technique}, at step {number}. Effort {effort}."
  no-steps: Rated {rating} ({band}) on {scale}, since nothing is left to work out.
  own-scale: the scale of the pipeline {name}
check:
  patterns: Solvable by logic, by patterns alone.
  supposing: Solvable by logic, but only by supposing.
  nested: Solvable by logic, but only by supposing, with what-ifs {depth} deep.
  uses: It takes {techniques}.
  times: "{technique} ×{count}"
  differ: Two of them differ at {cells}.
lesson:
  example: "Example, from the sample {sample}:"
verify:
  holds: "Confirmed: {steps} {steps:?step|steps}, and the verdict {verdict}."
  refused: "Refused: {fault}."
