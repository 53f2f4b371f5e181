scale:
  logic: rizume's logic scale
direct-clue:
  name: Direct clue
  lesson: |
    Begin with the clues that speak of just one name. They say outright where it is, or where it is not.
  text: "{clue!c:quote} tells us that {result}."
last-position:
  name: Last position
  lesson: |
    Every name has a position. When all but one are ruled out for a name, it takes that one.
  text: The only position left for {set:cells} is {set:values}.
last-name:
  name: Last name
  lesson: |
    Every position has one name from each category. When all but one of a category are ruled out there, that one is it.
  text: The only {category} left for position {position} is {set:cells}.
spare-row:
  name: Numbering a spare row
  lesson: |
    When no clue uses positions, the rows can be numbered at will. If even the largest category leaves several rows
    over, number those in the order in which the other names come to them.
  text: >-
    The spare positions have no order, so we fill them in turn. No name listed before {name} can be in position
    {before}, so {result}.
  why: >-
    The spare positions have no order, so we fill them in turn. Can a name listed before {name} be in position {before}?
clue-placement:
  name: Placing by a clue
  lesson: |
    Whenever you learn something about a name, read its clues again. With what you now know, one of them may leave
    another name a single position.
  text: "{clue!c:quote} {clue:gist}. {why:effects}"
  why: "{clue!c:quote} {clue:gist}. Check it against the positions that are left."
elimination:
  name: Elimination
  lesson: |
    Pick one box of the table, and go through the names that could fill it; or pick a name, and go through its
    positions. If each but one runs into some clue, the one that remains is right.
  by-position: >-
    The {category} in position {position} is {options:cells/or}. {reasons:/sentences} That leaves {set:cells}.
  not-position: "It is not {gone:cells/or}: {clue:quote} {clue:gist}, and {why:grounds}."
  by-name: >-
    So far {name} can be in position {options:values/or}. {reasons:/sentences} That leaves position {set:values}.
  not-name: "It is not in {gone:values/or}: {clue:quote} {clue:gist}, and {why:grounds}."
narrowing:
  name: Narrowing by a clue
  lesson: |
    A clue need not place a name to be of use. Try the name in each of its positions, and cross out those that would
    leave the clue's other names nowhere to go.
  text: "{clue!c:quote} {clue:gist}. {why:effects}"
  why: "{clue!c:quote} {clue:gist}. Check it against the positions that are left."
locked-names:
  name: Locked names
  lesson: |
    When two names of a category have only the same two positions left, they fill both, and the rest of the category
    must go elsewhere. The other way round, when two positions can only take the same two names, those names are
    nowhere else. Three and three work the same way.
  names: Between them, {base:cells} have only the positions {base:values}, and so they fill them. Therefore {result}.
  positions: >-
    Only {base:cells} are left as the {category} for the positions {base:values}, so they are needed there.
    Therefore {result}.
taken-position:
  name: Taken position
  lesson: |
    List the ways in which a clue can still be met. If a position goes to one of its names in every way, though not
    always to the same name, then no other name of that category can have it.
  text: >-
    By {clue:quote}, ({base:cells/comma}) can only be in the positions {ways:ways}. Each way takes up
    {remove:values?position|positions} {remove:values}, so {result}.
two-clues:
  name: Two clues together
  lesson: |
    Take two clues that share a name, and list the ways that meet both. A position that each clue allows by itself
    may be missing from the list, and then it is ruled out.
  text: >-
    To meet both {clue:quote} and {other:quote}, ({base:cells/comma}) can only be in the positions {ways:ways}.
    So {result}.
answer:
  name: Answer
  lesson: |
    Values answer a question when, with them in place of its unknowns, all that it asks for holds. When every way to
    meet it comes to a stop, it has no answer.
  text: The question is “{quote}”. As {met}, {set:answer} is an answer.
  "yes": The question is “{quote}”. As {met}, the answer is yes.
  none: "{tried:/sentences} So it has no answer."
  "no": "{tried:/sentences} So the answer is no."
apply-rule:
  name: Applying a rule
  lesson: |
    Put values in place of a rule's unknowns, the same value for the same unknown. If each of its conditions is then a
    fact, or has been shown already, its head holds as well.
  text: We know that {met}. So the rule “{quote}” gives {claim}.
  outright: “{quote}” holds whatever its unknowns stand for, so {claim} does.
no-fact:
  name: No such fact
  lesson: |
    The facts and rules are all there is. A claim that matches no fact, and the head of no rule, is false. In a claim,
    _ stands for any value.
  text: No fact or rule matches {claim}, so it fails.
no-way:
  name: No way to derive it
  lesson: |
    To show that a claim is false, try each rule that could give it, with every match for the rule's conditions. If
    each try comes to a condition that fails, nothing gives the claim. A try that leads back to the claim itself
    counts for nothing.
  text: No fact states {claim}. {tried:/sentences} Nothing else could give it, so it fails.
  circular: >-
    No fact states {claim}. {tried:/sentences} So it could only rest on itself. That proves nothing, and it fails.
