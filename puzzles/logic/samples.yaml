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
grid-market:
  puzzle: |
    kind: logic
    title: Saturday at the flower market
    categories:
      buyer: [Alma, Boris, Chen, Dora]
      price: [$4.50, $5.25, $6.00, $6.75]
      flower: [asters, lilies, roses, tulips]
    called: {price: the one who paid _, flower: the buyer of the _}
    clues:
      - text: The roses cost 75 cents more than what Boris bought.
        rule: price(roses) == price(Boris) + 0.75
      - text: Dora paid $1.50 less than the buyer of the lilies.
        rule: price(Dora) == price(lilies) - $1.50
      - text: Chen bought the asters.
        rule: Chen == asters
      - text: Neither Alma nor Chen paid $6.00.
        rule: $6.00 not in (Alma, Chen)
  rating: 1.4
  band: easy
  shows: last-box
grid-dentist:
  puzzle: |
    kind: logic
    title: A morning at the dentist's
    categories:
      patient: [Eva, Farid, Gwen, Hal]
      time: ["9:00", "9:30", "10:00", "10:30"]
      job: [baker, judge, pilot, tailor]
    called: {time: the _ patient}
    clues:
      - text: The pilot came an hour after Gwen.
        rule: time(pilot) == time(Gwen) + 1:00
      - text: Of Eva and the judge, one came at 9:00 and the other at 10:30.
        rule: paired((Eva, judge), (9:00, 10:30))
      - text: Gwen is not the baker.
        rule: Gwen != baker
      - text: The tailor is either Farid or the 9:00 patient.
        rule: either(tailor, Farid, 9:00)
      - text: Hal came earlier than the baker.
        rule: time(Hal) < time(baker)
  rating: 5.0
  band: expert
  shows: carry-tick
grid-weddings:
  puzzle: |
    kind: logic
    title: A year of weddings
    categories:
      bride: [Iris, June, Kate, Lola]
      month: [March, April, June, August]
      groom: [Max, Nils, Oscar, Paul]
      place: [barn, beach, castle, garden]
    called: {month: the bride of _, groom: _'s bride, place: the bride at the _}
    clues:
      - text: The four weddings were Iris's, Oscar's, the one in April and the one at the castle.
        rule: different(Iris, Oscar, April, castle)
      - text: Kate married two months after the wedding on the beach.
        rule: month(Kate) == month(beach) + 2
      - text: June, as it happens, did not marry in June, nor in April.
        rule: month(bride(June)) not in (June, April)
      - text: Nils married a month before Lola did.
        rule: month(Nils) + 1 == month(Lola)
      - text: Paul married in the garden.
        rule: Paul == garden
      - text: The wedding in the barn was not in August.
        rule: barn != August
  rating: 2.2
  band: medium
  shows: carry-cross
grid-lighthouses:
  puzzle: |
    kind: logic
    title: Five lighthouses
    categories:
      keeper: [Quill, Reed, Stone, Thorn, Vale]
      year: [1850, 1860, 1870, 1880, 1890]
      color: [black, green, red, white, yellow]
    called: {keeper: _'s tower, year: the tower of _, color: the _ tower}
    clues:
      - text: Reed's tower is twenty years older than the red one.
        rule: year(Reed) == year(red) - 20
      - text: The green tower is either Quill's or the one of 1890.
        rule: either(green, Quill, 1890)
      - text: Of Stone's tower and the white one, one dates from 1850 and the other from 1880.
        rule: paired((Stone, white), (1850, 1880))
      - text: The black tower was built after Quill's, but before Thorn's.
        rule: year(Quill) < year(black) < year(Thorn)
      - text: Vale's tower and the yellow one were built exactly ten years apart.
        rule: abs(year(Vale) - year(yellow)) == 10
      - text: Stone's tower is not black.
        rule: Stone != black
  rating: 5.3
  band: expert
  shows: clue-cross
grid-flats:
  puzzle: |
    kind: logic
    title: Neighbors on four floors
    categories:
      tenant: [Wanda, Xavi, Yoko, Zed]
      floor: [1, 2, 3, 4]
      instrument: [cello, drum, flute, piano]
      pet: [cat, dog, parrot, rabbit]
    called: {floor: the tenant of floor _, instrument: the _ player}
    clues:
      - text: The drummer lives exactly two floors above the cat's owner.
        rule: floor(drum) == floor(cat) + 2
      - text: The parrot's owner is either Wanda or the flute player.
        rule: either(parrot, Wanda, flute)
      - text: Xavi lives somewhere below the dog, and has no cat.
        rule: floor(Xavi) < floor(dog) and Xavi != cat
      - text: Of Yoko and the cellist, one lives on the top floor and the other keeps the rabbit.
        rule: paired((Yoko, cello), (4, rabbit))
      - text: Neither Wanda nor the flute player lives on floor 1.
        rule: different(Wanda, flute, 1)
      - text: Zed plays the cello.
        rule: Zed == cello
  rating: 3.0
  band: hard
  shows: either-way
grid-sports-day:
  puzzle: |
    kind: logic
    title: Sports day
    categories:
      runner: [Abe, Bea, Col, Dot]
      age: [8, 9, 10, 11]
      cap: [blue, green, orange, red]
    called: {cap: the one in _}
    clues:
      - text: Abe is two years older than Bea.
        rule: age(Abe) == age(Bea) + 2
      - text: The one in blue is two years younger than the one in green.
        rule: age(blue) == age(green) - 2
      - text: Col is a year older than the one in red.
        rule: age(Col) == age(red) + 1
      - text: Neither Dot nor Col wears orange.
        rule: orange not in (Dot, Col)
      - text: Bea does not wear red.
        rule: Bea != red
  rating: 5.1
  band: expert
  shows: nothing-shared
knights-bridge:
  puzzle: |
    kind: logic
    title: Three guards at the bridge
    categories:
      guard: [Ash, Bram, Cora]
    attributes:
      type: [knight, knave]
    clues:
      - text: "Ash says: Bram and I are both knaves."
        rule: says(Ash, Ash == knave and Bram == knave)
      - text: "Bram says: Ash and Cora are of the same sort."
        rule: says(Bram, type(Ash) == type(Cora))
  rating: 1.3
  band: easy
  shows: clue-tick
knights-spy:
  puzzle: |
    kind: logic
    title: A knight, a knave and a spy
    categories:
      islander: [Dag, Edda, Fay]
    attributes:
      type: [knight, knave, spy]
    clues:
      - text: One is a knight, one a knave, and one a spy, who may say anything.
        rule: different(type(Dag), type(Edda), type(Fay))
      - text: "Dag says: I am a knave."
        rule: says(Dag, Dag == knave)
      - text: "Edda says: Dag is no spy."
        rule: says(Edda, Dag != spy)
  rating: 1.8
  band: medium
  shows: read-clue
knights-council:
  puzzle: |
    kind: logic
    title: The council of four
    categories:
      elder: [Gil, Hedy, Ivo, Jade]
    attributes:
      type: [knight, knave]
    clues:
      - text: "Gil says: Hedy is a knave."
        rule: says(Gil, Hedy == knave)
      - text: "Hedy says: Gil and Ivo are both knights."
        rule: says(Hedy, Gil == knight and Ivo == knight)
      - text: "Ivo says: exactly two of us four are knights."
        rule: says(Ivo, count(knight) == 2)
  rating: 3.6
  band: hard
  shows: both-clues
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
