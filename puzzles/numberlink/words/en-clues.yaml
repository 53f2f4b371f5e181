check:
  redundant: "Each of these pairs could go, one at a time, and leave one solution: {them:/comma}."
  no-redundant: Every pair is needed.
  fixes: "Writing in any one of these sets of clues would leave just one solution: {them:/comma}."
  no-fixes: No new pair or cut line that was tried would leave just one solution.
  suspects: "Without any one of these pairs there is a solution: {them:/comma}."
  no-suspects: Removing one pair is not enough to give a solution.
hint:
  suspects: "Check {cells:?pair|pairs} {cells}: without {cells:?it|any one of them} there is a solution."
