last-digit:
  why: "Cross out the digits that are taken or ruled out there. How many are left?"
  why-only: "Ten letters use all ten digits. Is there a digit that just one letter can still take?"
  why-first: "No number starts with 0. What does that tell about {row}?"
skipped-row:
  why: "No row of the working belongs to {cell}. Which digit needs none?"
bring-down:
  why: "Follow {above} as it is brought down."
work-out:
  why: "{reading!c}. Enough of it is known to work it out."
column:
  why: "In {where}, {reading}. Which digits and carries can do that?"
  why-known: "Enough of {where} is known to work it out, with its carry."
  why-alone: "{where!c} has a single digit to add and no carry."
  why-lead: "{where!c} holds nothing but the carry. How large can that be, and can a number start with 0?"
units-digit:
  why: "{reading!c}. In the units, {one} × {other} ends in {last}. Go through the times tables."
times-and-carry:
  why: "{reading!c}. Multiply from the right, with the carries, as far as {one} × {other}."
same-row:
  why: "{reading!c}. Compare the row with {first}."
multiples:
  why: "{reading!c}. There are only a few such multiples: which of them fit?"
factoring:
  why: "{reading!c}. Split the product into its factors: which of them fit?"
bounds:
  why: "{reading!c}. How large, and how small, can {row} be?"
case-split:
  why: "The choices for {it} are {values}. Follow each until it breaks a rule or holds."
condition:
  why: "The puzzle says that {condition}. Which digits does that rule out?"
few-choices:
  why: "{equation} leaves only a few choices. Work each one out."
equal-endings:
  why: "In {equation}, {look}. Which digits can do that?"
estimate:
  why: "How large, and how small, can each side of {equation} be?"
heavy-letters:
  why: "Counted by place value, {total} must be 0. How large and how small can it be?"
weighted-columns:
  why: "{total} must be a multiple of {modulus}. How large and how small can it be?"
