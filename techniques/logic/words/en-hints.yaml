direct-clue:
  why: "{clue!c:quote} can be used just as it stands."
last-position:
  why: "Cross out the positions that {set:cells} cannot have. How many are left?"
last-name:
  why: "Which {category} can still be in position {position}?"
elimination:
  why-by-position: "The {category} in position {position} is {options:cells/or}. Test each against the clues."
  why-by-name: "So far {name} can be in position {options:values/or}. Test each against the clues."
answer:
  why-none: "Try each way in which the question could have an answer."
  why: "Compare the question “{quote}” with what is known by now."
apply-rule:
  why: "We know that {met}. What does the rule “{quote}” make of that?"
no-fact:
  why: "Does any fact or rule match {claim}?"
no-way:
  why: "No fact states {claim}. Try each rule that could give it."
hint:
  position: position {position}
