instructions: "Restore the calculation. {symbols} No number begins with 0."
instructions-letters: "Each letter stands for a digit of its own."
instructions-blanks: "Each box hides one digit."
list:
  facts: {between: ", ", last: ", and "}
between: between {low} and {high}
equals: "{left} = {right}"
times: "{weight} × {it}"
fact:
  is: "{it} is {values}"
  is-not: "{it} cannot be {values:/or}"
  none: nothing is left for {it}
limit:
  exactly: exactly {low}
  both: at least {low} and at most {high}
  low: at least {low}
  high: at most {high}
carry:
  into: the carry into {column}
  none: nothing is carried into {column}
  some: "{value} is carried into {column}"
  open: the carry
  known: the carried {value}
column:
  0: the units column
  1: the tens column
  2: the hundreds column
  3: the thousands column
  4: the ten thousands column
  5: the hundred thousands column
  6: the millions column
  numbered: column c{column}
  of: "{column} of {subtraction}"
subtraction:
  only: the subtraction
  1: the first subtraction
  2: the second subtraction
  3: the third subtraction
  4: the fourth subtraction
  5: the fifth subtraction
  6: the sixth subtraction
  7: the seventh subtraction
  8: the eighth subtraction
  9: the ninth subtraction
  10: the tenth subtraction
  numbered: the {number}th subtraction
number:
  row: row r{row}
  multiplicand: the multiplicand
  multiplier: the multiplier
  quotient: the quotient
  divisor: the divisor
  dividend: the dividend
  start: the first part of the dividend
  rest: the remainder of {subtraction}
  all-but-last: row r{row} without its last digit
title:
  sum: the sum
  difference: the subtraction, added back,
  product: the whole product
  partial: row r{row}
  partials: the sum of the partial products
  subtraction: "{subtraction}, added back,"
  equation: the equation
reading:
  makes: "{left} must make {right}"
  ends: "{left} must end in {right}"
  product: "{title} is {first} × {second} = {result}"
  sum: "{title} is {left} = {total}"
rule:
  where: "{condition}"
  where-broken: it is not true that {condition}
  once: some place holds {digit}
  once-broken: no place is left for {digit}, though it must come once
  equation: "{equation} holds"
  equation-broken: "{equation} does not hold"
  value: "{it} has a value"
  value-broken: "{it} has no possible value"
  digit: some letter is {digit}
  digit-broken: no letter can be {digit}, though ten letters need all ten digits
  column: the digits in {where} add up
  column-broken: the digits in {where} do not add up
  columns: the digits in {one} and in {other} add up
  sum: "{title} comes out right"
  sum-broken: "{title} does not come out right"
  product: "{title} is the product of its factors"
  product-broken: "{title} is not the product of its factors"
  below: "{rest} is less than the divisor"
  below-broken: "{rest} is not less than the divisor"
  copy: "{above} is brought down to {below}"
  copy-broken: "{above} differs from {below}, where it is brought down"
  skipped: "{cell} has no row and is 0"
  skipped-broken: "{cell} has no row, yet is not 0"
  dropped: "{cell} is not written when it is brought down, and is 0"
  dropped-broken: "{cell} is not written when it is brought down, yet is not 0"
  length: "{row} does not start with 0"
  length-broken: "{row} starts with 0"
where:
  note: "{condition!c}."
  blanks: every blank
  every: every digit
  hidden: every hidden digit
  among: "{it} is {digits}"
  not: "{it} differs from {digit}"
  less: "{small} is less than {large}"
  once-every: the digits are {digits}, once each
  once-hidden: the hidden digits are {digits}, once each
  different-every: no digit comes twice
  different-hidden: no hidden digit comes twice
  lone-zero: a number of one digit may be 0
remark:
  zero: "{zeros} {zeros:?is|are} 0 here, which a number of one digit may be."
  zero-needed: "{zeros} {zeros:?is|are} 0 here: a number of one digit may be 0, since there is no solution otherwise."
  fault: "The {digit} at {cell} is at fault: with {other} there, the puzzle has a solution."
  change: "{cell} is {other} instead of {digit}"
  faults: "One wrong digit would explain it: there is a solution if {changes:/or}."
  many-faults: "One wrong digit would explain it: there is a solution with another at {cells:/or}."
