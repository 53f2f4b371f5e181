zebra:
  puzzle: |
    kind: logic
    title: Who keeps the zebra?
    positions: 5  # each name below stands for its position, 1 to 5; no two of a category share one
    categories:
      color: [red, green, ivory, yellow, blue]
      person: [english, spanish, ukrainian, norwegian, japanese]
      drink: [coffee, tea, milk, juice, water]
      pet: [dog, snails, fox, horse, zebra]
      puzzle: [sudoku, kakuro, numberlink, nonogram, crossword]
    clues:  # a rule alone, or a rule with the sentence that explanations quote
      - {rule: english == red, text: The red house is the English one.}
      - {rule: green == ivory + 1, text: Ivory and green stand side by side in that order.}
      - spanish == dog
      - coffee == green
      - ukrainian == tea
      - sudoku == snails
      - kakuro == yellow
      - milk == 3
      - norwegian == 1
      - abs(numberlink - fox) == 1
      - abs(kakuro - horse) == 1
      - nonogram == juice
      - japanese == crossword
      - abs(norwegian - blue) == 1
  rating: 5.5
  band: expert
  shows: what-if
logic-bake-sale:
  puzzle: |
    kind: logic
    title: Four stalls at the bake sale
    positions: 4
    categories:
      baker: [Ada, Ben, Cleo, Dev]
      cake: [lemon, plum, carrot, ginger]
      sign: [pink, gold, teal, gray]
    clues:
      - abs(carrot - Ben) == 1
      - gold < Ada
      - abs(Ben - gray) == 1
      - abs(Dev - ginger) == 1
      - abs(Ben - Dev) == 1
      - gold == 2
      - pink == plum
      - Cleo + 1 == Ada
      - plum < ginger
  rating: 1.8
  band: medium
  shows: narrowing
logic-train:
  puzzle: |
    kind: logic
    title: Four cars of the night train
    positions: 4
    categories:
      rider: [Emi, Finn, Gus, Hana]
      bag: [trunk, basket, satchel, crate]
      book: [atlas, poems, diary, comic]
    clues:
      - comic < trunk
      - Emi + 1 == Hana
      - abs(satchel - comic) == 1
      - poems < trunk
      - Hana == satchel
      - trunk < crate
      - Gus + 1 == atlas
  rating: 2.4
  band: medium
  shows: locked-names
logic-garden:
  puzzle: |
    kind: logic
    title: Four garden plots
    positions: 4
    categories:
      gardener: [Ines, Jo, Kai, Lena]
      crop: [beans, leeks, squash, kale]
      tool: [rake, hoe, spade, shears]
    clues:
      - abs(squash - Lena) == 1
      - hoe == Jo
      - beans in (1, 4)
      - shears == Ines
      - abs(Lena - kale) == 1
      - kale == Jo
      - abs(Kai - beans) == 1
      - Kai < Jo
      - abs(spade - hoe) == 1
  rating: 3.6
  band: hard
  shows: two-clues
logic-regatta:
  puzzle: |
    kind: logic
    title: Three boats finish the race
    positions: 3
    categories:
      skipper: [Mia, Noor, Otto]
      boat: [Heron, Tern, Puffin]
      sail: [white, striped, amber]
    clues:
      - Otto == white
      - Mia + 1 == Heron
      - Puffin != striped
      - Tern != Otto
      - Tern == 3
  rating: 1.2
  band: easy
  shows: clue-placement
logic-bookshelf:
  puzzle: |
    kind: logic
    title: Three books on a shelf
    positions: 3
    categories:
      book: [novel, cookbook, almanac]
      cover: [linen, paper, leather]
    clues:
      - novel + 1 == cookbook
      - abs(paper - almanac) == 1
      - leather < linen
      - novel in (1, 3)
  rating: 1.2
  band: easy
  shows: direct-clue
logic-kennels:
  puzzle: |
    kind: logic
    title: Three kennels
    positions: 3
    categories:
      dog: [beagle, collie, pug]
      toy: [ball, rope, bone]
    clues:
      - collie < rope
      - pug < beagle
      - ball == collie
      - pug in (1, 3)
  rating: 1.2
  band: easy
  shows: last-position
logic-lockers:
  puzzle: |
    kind: logic
    title: Three lockers
    positions: 3
    categories:
      pupil: [Pia, Quinn, Ravi]
      sport: [judo, tennis, rowing]
    clues:
      - Quinn in (1, 3)
      - Ravi < rowing
      - Pia in (1, 3)
      - Pia == tennis
  rating: 1.2
  band: easy
  shows: last-name
logic-concert:
  puzzle: |
    kind: logic
    title: Four acts at the concert
    positions: 4
    categories:
      player: [Sol, Tara, Uma, Vic]
      instrument: [harp, oboe, cello, drums]
      piece: [waltz, march, tango, polka]
    clues:
      - abs(cello - waltz) == 1
      - tango == Sol
      - cello == polka
      - Uma + 1 == Tara
      - polka == 4
      - Tara == oboe
      - harp != Sol
  rating: 1.7
  band: medium
  shows: elimination
logic-market:
  puzzle: |
    kind: logic
    title: Four market stands
    positions: 4
    categories:
      seller: [Wen, Xia, Yuri, Zoe]
      goods: [honey, soap, cheese, tulips]
      awning: [navy, lime, rust, cream]
    clues:
      - lime + 1 == navy
      - cheese == lime
      - Xia == 4
      - Yuri + 1 == lime
      - abs(tulips - soap) == 1
      - rust == Wen
      - tulips + 1 == cheese
  rating: 2.8
  band: hard
  shows: taken-position
logic-picnic:
  puzzle: |
    kind: logic
    title: Four friends at a picnic
    positions: 4  # no clue uses them, so they have no order
    categories:
      brings: [bread, fruit]
      wears: [cap, scarf]
    clues:
      - cap != bread and cap != fruit
      - scarf == fruit
  rating: 1.3
  band: easy
  shows: spare-row
savory-foods:
  puzzle: |
    kind: logic
    facts:
      food_type: [[velveeta, cheese], [ritz, cracker], [spam, meat], [sausage, meat], [jolt, soda], [twinkie, dessert]]
      flavor: [[sweet, dessert], [savory, meat], [savory, cheese], [sweet, soda]]
    rules:  # a capital marks an unknown
      food_flavor(Food, Flavor): food_type(Food, Type) and flavor(Flavor, Type)
    ask: food_flavor(What, savory)
  rating: 1.2
  band: easy
  shows: apply-rule
sweet-sausage:
  puzzle: |
    kind: logic
    facts:
      food_type: [[velveeta, cheese], [ritz, cracker], [spam, meat], [sausage, meat], [jolt, soda], [twinkie, dessert]]
      flavor: [[sweet, dessert], [savory, meat], [savory, cheese], [sweet, soda]]
    rules:  # a capital marks an unknown
      food_flavor(Food, Flavor): food_type(Food, Type) and flavor(Flavor, Type)
    ask: food_flavor(sausage, sweet)
  shows: no-way
logic-cousins:
  puzzle: |
    kind: logic
    title: Who are dee's cousins?
    facts:
      parent: [[ann, bob], [ann, cy], [bob, dee], [cy, eli], [cy, fay]]
    rules:
      sibling(A, B): parent(P, A) and parent(P, B) and A != B
      cousin(A, B): parent(P, A) and sibling(P, Q) and parent(Q, B)
    ask: cousin(dee, Who)
  rating: 1.2
  band: easy
  shows: answer
logic-youngest:
  puzzle: |
    kind: logic
    title: Which siblings have no children?
    facts:
      parent: [[ann, bob], [ann, cy], [bob, dee], [cy, eli], [cy, fay]]
    rules:
      sibling(A, B): parent(P, A) and parent(P, B) and A != B
    ask: sibling(Who, _) and not parent(Who, _)
  rating: 1.2
  band: easy
  shows: no-fact
logic-ferries:
  puzzle: |
    % Ferries run one way, and three of them in a ring.
    ferry(holm, skerry).
    ferry(skerry, voe).
    ferry(voe, holm).
    ferry(ness, voe).

    reaches(From, To) :- ferry(From, To).
    reaches(From, To) :- ferry(From, Stop), reaches(Stop, To).

    ?- reaches(ness, Isle), \+ reaches(Isle, ness).
  rating: 1.5
  band: easy
