clue:
  falling-diagonal: the falling diagonal
  rising-diagonal: the rising diagonal
  anti-knight: the knight's move rule
  anti-king: the king's move rule
  disjoint-groups: the disjoint groups
  non-consecutive: the non-consecutive rule
  negative-ratio: the lack of a black dot
  negative-xv: the lack of an X or a V
  at: "{clue} at {cells:cells}"
  cage: the {values} cage at {first}
  bare-cage: the cage at {first}
  extra-region: the extra region at {first}
  odd: the odd circle at {first}
  even: the even square at {first}
  one-of: the given marks at {first}
  difference: the white dot between {first} and {last}
  ratio: the black dot between {first} and {last}
  x: the X between {first} and {last}
  v: the V between {first} and {last}
  quadruple: the quadruple between {first} and {last}
  little-killer: the little killer of {values} from {first} to {last}
  corner-killer: the little killer of {values} at {first}
  row-sandwich: the sandwich of {values} in row {line}
  column-sandwich: the sandwich of {values} in column {line}
  arrow: the arrow from {first} to {last}
  thermometer: the thermometer from {first} to {last}
  whisper: the whisper from {first} to {last}
  renban: the renban from {first} to {last}
  palindrome: the palindrome from {first} to {last}
  between-line: the between line from {first} to {last}
  leftover: the sum of {rest} that {houses:houses} {houses:?leaves|leave} to {all:cells}
rule:
  clue: "{clue} holds"
  clue-broken: "{clue} cannot be filled"
  leftover: "{houses:houses} {houses:?adds|add} up to {whole}"
  leftover-broken: "{houses:houses} cannot add up to {whole}"
pair:
  difference: "{one} and {other} differ by {values}"
  ratio: one of {one} and {other} is {values} times the other
  double: one of {one} and {other} is double the other
  xv: "{one} and {other} add up to {values}"
  non-consecutive: "{one} and {other} are not consecutive"
  negative-ratio: neither of {one} and {other} is a dot's multiple of the other
  negative-xv: "{one} and {other} add up to neither 5 nor 10"
  palindrome: "{one} and {other} hold the same digit"
adds-up:
  innies: "{houses:houses} {houses:?adds|add} up to {whole}, and the cages inside make {taken:added-up}"
  outies: "{houses:houses} {houses:?adds|add} up to {whole}, and the cages that reach in make {taken:added-up}"
  both: "{houses:houses} {houses:?adds|add} up to {whole}. With {rim}, the cages inside make {taken:added-up}"
needs:
  clue: "the {cells:cells?cell makes|cells make} {rest}"
  clue-placed: the {placed} placed leaves {rest} for {cells:cells}
  innies: that leaves {rest} for {cells:cells}
  innies-placed: with the digits placed, that leaves {rest} for {cells:cells}
  outies: that is {rest} too much, for {cells:cells} outside
  outies-placed: with the digits placed, that leaves {rest} for {cells:cells} outside
  both: the difference shows that {found}
  both-placed: with the digits placed, the difference shows that {found}
why:
  span: "{low} to {high}"
  added-up: "{sums} = {total}"
  ways: "{needs}. That can only be {ways}"
  ways-tried: "{needs}, as {ways}. {trial!c}"
  no-such-partner: the {digit:values} in {digit:cells} would leave {rest} for {other:cells}, which cannot take it
  tried: "{needs}. {trial!c}"
  differ: as different digits
  some-differ: with different digits where they see each other
  too-low: the {digit:values} in {digit:cells} would leave the others {rest}, but {differ} they make at least {low}
  too-high: the {digit:values} in {digit:cells} would leave the others {rest}, but {differ} they make at most {high}
  unreachable: the {digit:values} in {digit:cells} would leave the others {rest}, which {differ} they cannot make
  nothing-left: the {digit:values} in {digit:cells} would leave the others nothing
  likewise: "{trial}, and more candidates fail like that"
  one-way: the candidates leave one way to do that
  more-than: "{more:cells} {more:cells?is|add up to} {rest} more than {less:cells}"
  as-much-as: "{more:cells} {more:cells?is|add up to} as much as {less:cells}"
  arrow: the line adds up to the circle, which is {circle}. {trial!c}
  line-makes: the circle is the sum of its line. The digits that can go there make only some sums, from {low} to {high}
  line-is: the circle is the sum of its line, which is {low}
  too-much: with the {digit:values} in {digit:cells} the line would make at least {low}
  too-little: with the {digit:values} in {digit:cells} the line would make at most {high}
  no-match: with the {digit:values} in {digit:cells} the line could not make that
  thermometer: the digits rise at every cell. {counts!c}
  from-bulb: counting up from the bulb, its cells are at least {bounds:/comma}
  from-tip: the tip's highest digit keeps them to at most {bounds:/comma}
  partners: "{rule}, and {one} can only be {digits}"
  no-partner: "{rule}, and some digits have no partner for that"
  shared: "{rule}, which must be a candidate of both"
  whisper: neighbors differ by at least {gap}, and some digits have no such neighbor
  whisper-in-turn: >-
    neighbors differ by at least {gap}, so high and low digits take turns, and some digits have no neighbor far enough off
  high-and-low: >-
    neighbors differ by at least {gap}, so high and low digits take turns: {low:cells} {low:cells?is|are} low, and
    {high:cells} high. Each needs neighbors far enough off
  renban: the {length} digits are consecutive, which leaves only {runs}
  renban-from: the {length} digits are consecutive, and their lowest can only be {lows}
  between-line: each digit lies strictly between those at {first} and {last}. {trial!c}
  not-between: with the {digit:values} in {digit:cells} that cannot be
  empty-sandwich: the 1 and the {top} stand side by side
  sandwich: the filling between the 1 and the {top} can only have a length of {lengths}. {trial!c}
  sandwich-of: the filling between the 1 and the {top} can only be {ways} in some order. {trial!c}
  no-room: the {digit:values} in {digit:cells} leaves no place for that
  quadruple: "{cells:cells} must still take {wanted}"
