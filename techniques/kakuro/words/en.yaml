last-cell:
  text: "{needs!c}. So {found:found}."
only-combination:
  lesson: |
    Some sums can be made in just one way: 3, 4, 16 and 17 in two cells, 6, 7, 23 and 24 in three, 10, 11, 29 and 30 in
    four. Then the run holds those digits, in some order, and no others. What is left of a run may be such a sum too.
crossing-runs:
  name: Crossing runs
  lesson: |
    A cell lies in two runs, so its digit is in a combination of each. Look for a low sum that crosses a high one: 16 in
    two cells is 7 + 9 and 17 is 8 + 9, so they meet in the 9.
  why: "{across}. {down}. Which digit can they share?"
  text: "{across}. {down}. They share only the {set:values}, so {result}."
hidden-single:
  lesson: |
    A run need not hold every digit, but it does hold each that is in all of its combinations. If such a digit has just
    one place left, it goes there.
  why: "{ways}. Which digits does it need, and where can they go?"
  text: "{ways}. So it needs the {digits}, which has one place left: {found:found}."
hidden-subset:
  lesson: |
    If two digits are in all of a run's combinations, and can only go in the same two cells, those cells hold nothing
    else. The same goes for three digits in three cells.
  pair: "{ways}. So it needs {digits}, which can only go in {spots:spots}. They fill both cells, so {found:found}."
  triple: "{ways}. So it needs {digits}, which can only go in {spots:spots}. They fill all three, so {found:found}."
  quad: "{ways}. So it needs {digits}, which can only go in {spots:spots}. They fill all four, so {found:found}."
bounds:
  name: Bounds
  lesson: |
    Add up the least that the other cells of a run can hold. What is left is the most that this one can be. In the same
    way, their most gives its least.
  at-most: "{needs!c}. {others:spots} take at least {bound}, which leaves {limit} at most. So {found:found}."
  at-least: "{needs!c}. {others:spots} take at most {bound}, which leaves {limit} at least. So {found:found}."
area-sum:
  name: Sums of an area
  lesson: |
    Find a part of the board that hangs on the rest by just one or two empty cells. Add up its runs across, and its runs
    down. Every other cell is in both totals, so those one or two make up the difference.
  run: "{runs} needs {total} in its empty cells"
  runs: "{runs} need {sums} = {total} in their empty cells"
  area: "{across!c}. {down!c}. Those are the same cells, but for {cut:spots}"
  one: "{area}. It makes up the difference, so {found:found}."
  sum: "{area}. Together these make up the difference of {rest}, so {found:found}."
  difference: "{area}. So {more:spots} is {rest} more than {less:spots}: {found:found}."
  same: "{area}. So these two are equal: {found:found}."
