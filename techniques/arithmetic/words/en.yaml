scale:
  arithmetic: rizume's arithmetic scale
last-digit:
  name: Last digit
  lesson: |
    Different letters stand for different digits. When all but one of a letter's digits are taken or ruled out, it is
    that one. With ten letters every digit is used, so a digit that only one letter can take belongs to that letter.
  text: Every other digit is taken or ruled out for {set:cells}, so {result}.
  blank: Every other value is ruled out, so {result}.
  only: Ten letters use all ten digits, and no other letter can be {set:values}, so {result}.
  first: No number starts with 0, and {row} has no digit further left, so {found:found}.
  once: Each digit comes once, and no other place can take {set:values}, so {result}.
condition:
  name: Condition
  lesson: |
    A puzzle may give a letter's digit, or allow only some digits, such as the primes. Note that first: it rules the
    others out before any reckoning.
  text: The puzzle says that {condition}, so {found:found}.
  given: The puzzle says that {condition}.
  many: The puzzle says that {condition}, which rules out every other digit there.
skipped-row:
  name: Skipped row
  lesson: |
    Each digit of a multiplier or a quotient gives one row of the working, except 0, whose row is left out. Where a
    row is moved two places instead of one, the digit in between is 0.
  text: No row of the working belongs to {cell}, and only a 0 is passed over. So {found:found}.
bring-down:
  name: Bring down
  lesson: |
    In a long division the digits of the dividend come down unchanged, so each is the same as the digit below it.
    One that is never written below was a 0 with nothing in front of it.
  text: "{above} is brought down to {below}, so the two are the same digit: {found:found}."
  dropped: "{above} is brought down but not written, so it was a 0 with nothing in front of it: {found:found}."
work-out:
  name: Work it out
  lesson: |
    When every row of a sum or a product is known but one, work that one out. Subtract to undo an addition, and
    divide to undo a multiplication.
  text: "{reading!c}. It works out as {ways}, so {found:found}."
  text-none: "{reading!c}. It works out as {ways}, which does not fit, so {found:found}."
  indivisible: "{reading!c}. But {known} is no multiple of {factor}, so {found:found}."
  sum: "{reading!c}. That makes {row} {value}, so {found:found}."
  sum-none: "{reading!c}. Then {row} would be {value}, which does not fit, so {found:found}."
  no-number: "{reading!c}. No value of {row} makes that true, so {found:found}."
column:
  name: Column and carry
  lesson: |
    Add up one column with the carry from its right. The total ends in the digit below the line, and its tens are
    carried on. Two digits carry 1 at most. Ask how small and how large the total can be, whether it is odd or even,
    and whether two letters would come out equal. Read a subtraction from the bottom up, as an addition.
  known: "In {where}, {ways}, so {found:found}."
  alone: "{where!c} has a single digit to add and no carry, so {found:found}."
  too-small: "In {where}, {reading}. That comes to {high} at most, but to carry 1 it would have to be at least {least}. So {found:found}."
  too-large: "In {where}, {reading}. That comes to at least {low}, more than {digit}, so {found:found}."
  pair: "In {where}, {reading}. But {letters} must be different digits, so {found:found}."
  lead: "{where!c} holds nothing but the carry, and no number starts with 0. So {found:found}."
  ways: "In {where}, {reading}. That can only be {ways:/or}, so {found:found}."
  none: "In {where}, {reading}. No digits that are left do that, so {found:found}."
  extremes: "In {where}, {reading}. The digits that are left add up to {span}, and to fit {digit} the total must be {totals}. So {found:found}."
  span: "In {where}, {reading}. The digits that are left add up to {span}, so {found:found}."
  empty: "In {where}, {reading}, since nothing stands below the line. So {found:found}."
  parity: "In {where}, {reading}. A digit that comes twice adds an even amount, and so does a ten. For odd and even to match, {found:found}."
  differ: "In {where}, {reading}. Any other way would give two letters the same digit, so {found:found}."
  text: "In {where}, {reading}. No other digits that are left can do that, so {found:found}."
two-columns:
  name: Two columns
  lesson: |
    When two columns share letters, write each as an equation, and add them or take one from the other. The shared
    letters cancel, and what remains is often small enough to solve at sight.
  text: "In {one}, {first}. In {other}, {second}. Put together, {cancelled} {cancelled:?cancels|cancel}, which leaves {rest}. So {found:found}."
place-values:
  name: Place values
  lesson: |
    A letter is worth 1 in the units, 10 in the tens, and so on. Add up its worth over all its places, and the whole
    sum becomes one equation. The light letters can offset only so much, which pins the heavy ones down.
  text: "Counted by place value, {title} says {stated}. For the other terms to balance it, {term} must be {limit}. So {found:found}."
units-digit:
  name: Units digit
  lesson: |
    The last digit of a product depends only on the last digits of its factors. Go through the times table: in that
    of 7 only 3 × 7 ends in 1, an even digit gives only even endings, and a 5 gives 0 or 5.
  text: "{reading!c}. In the units, {one} × {other} ends in {last}. That can only be {ways:/or}, so {found:found}."
  many: "{reading!c}. In the units, {one} × {other} ends in {last}. The times tables leave no other way, so {found:found}."
  none: "{reading!c}. But no digits that are left make {one} × {other} end in {last}, so {found:found}."
times-and-carry:
  name: Times and carry
  lesson: |
    Once you know the digit that a row multiplies by, work from the right as you would on paper. Each digit times
    that one, plus the carry, ends in the digit below. In any product, the last two digits of the factors decide the
    last two of the result, and so on.
  text: "{reading!c}. From the right {carry} is carried to {one} × {other}, and the total ends in {last}. That can only be {ways:/or}, so {found:found}."
  many: "{reading!c}. From the right {carry} is carried to {one} × {other}, and the total ends in {last}. No other digits do that, so {found:found}."
  none: "{reading!c}. From the right {carry} is carried to {one} × {other}, and the total cannot end in {last}. So {found:found}."
  ending-text: "{reading!c}. The endings {one} × {other} must end in {last}. That can only be {ways:/or}, so {found:found}."
  ending-many: "{reading!c}. The endings {one} × {other} must end in {last}. No other digits do that, so {found:found}."
  ending-none: "{reading!c}. But the endings {one} × {other} cannot end in {last}, so {found:found}."
same-row:
  name: Times one
  lesson: |
    Only 1 leaves a number as it is. A row that repeats the multiplicand or the divisor comes from a 1, the row of a
    1 is a copy of it, and a row that differs from it comes from some other digit.
  text: "{reading!c}. The row repeats {first}, so {found:found}."
  copy: "{reading!c}. Times 1, the row is a copy of {first}, so {found:found}."
  differs: "{reading!c}. The row has other letters than {first}, so {found:found}."
multiples:
  name: Multiples
  lesson: |
    When the factors of a row leave ten choices at most, write those multiples down, as you would to guess a digit in
    a long division. Keep the ones that have the row's length and its known digits.
  text: "{reading!c}. Of these multiples only {ways} {ways:?fits|fit}, so {found:found}."
  text-none: "{reading!c}. None of these multiples fits, so {found:found}."
factoring:
  name: Factoring
  lesson: |
    When a product is known in full, split it into primes. They can be shared out between the two factors in only a
    few ways, and fewer still give factors of the right length with the right digits.
  split: "{known} is {primes}"
  prime: "{known} is prime"
  text: "{reading!c}. As {factors}, only {ways} {ways:?fits|fit}, so {found:found}."
  text-none: "{reading!c}. But {factors}, and no two factors of it fit, so {found:found}."
bounds:
  name: Bounds
  lesson: |
    A row of three digits lies between 100 and 999, and each digit that is known narrows that. Put the smallest and
    the largest values into a sum or a product, and you get limits for its last row, which often fix its first digits.
  text: "{reading!c}. Since {given}, {row} is {limit}. So {found:found}."
  brief: "{reading!c}. For that, {row} must be {limit}. So {found:found}."
remainder:
  name: Remainder below divisor
  lesson: |
    What is left after each subtraction of a long division is less than the divisor, or the divisor would have gone
    in once more. So a large remainder means a large divisor, and a small divisor a small remainder.
  text: "{rest!c} ({shown}) is less than the divisor, which is {most} at most. So {found:found}."
  divisor: "{rest!c} ({shown}) is at least {least}, and the divisor is greater. So {found:found}."
  none: "{rest!c} is at least {least}, yet must be less than the divisor, which is {most} at most. So {found:found}."
compare-rows:
  name: Comparing rows
  lesson: |
    All partial products are multiples of one number, so the larger row comes from the larger digit. Let one row set
    limits for that number, and take those to another. If 8 times it has three digits and another row has four, the
    other digit is 9.
  text: "{first!c}, so {shared} is {range}. {second!c}, so {row} is {limit}. Hence {found:found}."
few-choices:
  name: Few choices
  lesson: |
    When the unknown digits of a formula leave a dozen choices at most, work each one out and keep those that fit.
    A side that is just a number needs no choices of its own: read it off the other side.
  one: "{equation} works out as {ways}, so {found:found}."
  one-none: "Worked out, {equation} does not fit, so {found:found}."
  text: "{equation} leaves {count} choices to work out. Only {ways} {ways:?fits|fit}, so {found:found}."
  none: "{equation} leaves {count} choices to work out, and none fits. So {found:found}."
equal-endings:
  name: Equal endings
  lesson: |
    The last digit of a sum, a difference, a product or a power depends only on the last digits of its numbers, and
    so do the last two or three. Equal sides end alike. Where there is a division, multiply it out first.
  digit: last digit
  digits: last {places} digits
  plain: "{left} and {right} must have the same {digits}"
  divided: "with the divisors multiplied out, {left} and {right} must have the same {digits}"
  text: "In {equation}, {look}. That can only be {ways:/or}, so {found:found}."
  many: "In {equation}, {look}. No other digits that are left do that, so {found:found}."
  none: "In {equation}, {look}. No digits that are left do that, so {found:found}."
estimate:
  name: Estimate
  lesson: |
    Put a digit in, and make one side as small as it can be and the other as large. If the first is still the greater,
    that digit is ruled out. This finds the first digits of a square, or of a product with something added.
  left: if {it} is {values}, the left side is at least {least} and the right at most {most}
  right: if {it} is {values}, the right side is at least {least} and the left at most {most}
  left-each: if {it} is {values}, the left side is too large (for {nearest}, which comes nearest, it is at least {least}, and the right at most {most})
  right-each: if {it} is {values}, the left side is too small (for {nearest}, which comes nearest, it is at most {most}, and the right at least {least})
  by-zero: if {it} is {values}, it divides by 0
  text: "In {equation}, {reasons}. So {found:found}."
heavy-letters:
  name: Heavy letters
  lesson: |
    Add up what each letter is worth in all its places, with a minus sign for what is taken away or stands on the other
    side. The total must be 0. It is greatest when the heaviest letter has the highest digit left, the next heaviest the
    next, and so on, and least the other way round. A digit with which the total cannot reach 0 is ruled out.
  if: if {it} is {values}, it is {span}
  no-total: out of reach
  text: "Counted by place value, {total} must be 0. With different digits for the letters, {reasons}. So {found:found}."
  none: "Counted by place value, {total} must be 0. But with different digits for the letters it is {span}, so {found:found}."
weighted-columns:
  name: Weighted columns
  lesson: |
    Write a long sum as one equation, by what each letter is worth. Multiply it by any number and drop whole thousands
    from each weight: what is left must still come to a multiple of 1000, and likewise for 100 or a million. With a good
    multiplier the weights become small, and the total is caught between two multiples. It is casting out nines on a
    large scale: the multiplier is hard to find, and the argument easy to check.
  as-is: Drop
  times: Multiply that by {factor}, and drop
  text: "By place value, {stated}. {how} multiples of {modulus} from each term: {total} must be a multiple of {modulus} too. With different digits for the letters, {reasons}. No multiple lies there, so {found:found}."
  none: "By place value, {stated}. {how} multiples of {modulus} from each term: {total} must be a multiple of {modulus} too. But with different digits for the letters it is {span}, so {found:found}."
case-split:
  name: Case split
  lesson: |
    When no row says more, pick a letter or a blank with few digits left, and follow each for a few steps. A digit
    that leads to something impossible is ruled out. This is no guess: only the cases that fail are kept, as proof.
  text: "The choices for {it} are {values}. Of these, {failing} {failing:?leads|lead} to a contradiction, so {found:found}."
heaviest-first:
  name: Heaviest first
  lesson: |
    In a long sum, the letter that is worth the most leaves the others the least room. Go through its digits, and
    where a case gets stuck, go through those of the next heaviest inside it. Only the cases that fail are kept.
  text: "The heaviest letter left is {it}, which can be {values:/or}. Of these, {failing} {failing:?leads|lead} to a contradiction, so {found:found}."
