chain:
  first: If {start:cells?|none of }{start:cells} is {start:cells?not |}{start:values}, then {link}.
  ends: "{first:cells/or} is {first:values}, or {last:cells/or} is {last:values}"
  ends-alike: "{both:cells/or} is {both:values}"
  next: That takes the {start:values} from {start:cells}, so {link}.
link:
  set: "{end:cells/or} is {end:values}"
step:
  chain: >-
    {story:/sentences} So {ends}. Either way, {result}.
  loop: >-
    {story:/sentences} That takes the {first:values} from {first:cells} again, and closes a loop. A loop can be read
    from any point, so wherever one of its candidates takes another away, one of the two is true. So {result}.
  returns: "{story:/sentences} That denies where we began, so {result}."
  along: Now {link}, so {result}.
  used-up: "{scope:cells} {scope:cells?uses|use} up what is left, so {result}."
  trap: >-
    Color the strong links in two colors. Either {on:candidates} all hold, or {off:candidates} all do.
    Both colors lead to this: {result}.
  wrap: >-
    Color the strong links in two colors. Either {on:candidates} all hold, or {off:candidates} all do.
    Two of the first color clash with each other, so {result}.
  empties: >-
    Color the strong links in two colors. Either {on:candidates} all hold, or {off:candidates} all do.
    With the first color, {emptied:broken}. So {result}.
  clash: If {suppose:are}, then in the end {breaks:broken}. So {result}.
  clash-without: If {suppose:are-not}, then in the end {breaks:broken}. So {result}.
  agree:
    both-ways: Whether {suppose:are} or not, the end is the same. So {result}.
