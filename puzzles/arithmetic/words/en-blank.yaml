blank:
  how: "Type the known digits, or capital letters. A ~ may or may not hold a digit: type * there if it does, and - if it does not."
dial:
  operator: Calculation
  first: Digits, first number
  second: Digits, second number
  quotient: Quotient (for ÷)
choice: {longer: longer, shorter: shorter}
