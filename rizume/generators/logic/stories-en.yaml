names: [Ada, Ben, Cleo, Dev, Elsa, Finn, Gita, Hugo, Ines, Jon, Kira, Leo, Mona, Ned, Omar, Pia, Rosa, Sam, Tess, Vic]
person: {called: _, is: is _, not: is not _}
sentences:
  same: "{a} {is_b}."
  apart: "{a} {not_b}."
  neither: Neither {b} nor {c} {is_a}.
  either: "{a} is either {b} or {c}."
  paired: Of {a} and {b}, one {is_c} and the other {is_d}.
  different-3: "{a}, {b} and {c} are three different people."
  different-4: "{a}, {b}, {c} and {d} are four different people."
  compared: "{a} {compared}."
settings:
  - title: The pet show
    people: child
    numbers:
      {name: age, as: _, from: 6, steps: [1], called: the _-year-old, is: is _ years old, not: is not _ years old,
       more: "is {by}older than {b}", less: "is {by}younger than {b}", by: "_ years ", by-1: "a year "}
    others:
      - {name: pet, of: [cat, dog, ferret, gecko, hamster, parrot, rabbit, turtle],
         called: the _'s owner, is: owns the _, not: does not own the _}
      - {name: ribbon, of: [blue, gold, green, pink, purple, red, white],
         called: the child with the _ ribbon, is: won the _ ribbon, not: did not win the _ ribbon}
      - {name: street, of: [Ash, Birch, Cedar, Elm, Maple, Oak, Pine],
         called: the child from _ Street, is: lives on _ Street, not: does not live on _ Street}
  - title: Lunch at the corner cafe
    people: guest
    numbers:
      {name: bill, as: $_, from: 8, steps: [1, 2, 3], called: the guest who paid _, is: paid _, not: did not pay _,
       more: "paid {by}more than {b}", less: "paid {by}less than {b}", by: "$_ "}
    others:
      - {name: dish, of: [curry, noodles, omelet, pizza, salad, soup, stew, tacos],
         called: the guest who had the _, is: had the _, not: did not have the _}
      - {name: drink, of: [cider, cocoa, coffee, juice, milk, soda, tea],
         called: the _ drinker, is: drank _, not: did not drink _}
      - {name: seat, of: [counter, door, fire, kitchen, piano, stairs, window],
         called: the guest by the _, is: sat by the _, not: did not sit by the _}
  - title: Home from the holidays
    people: traveler
    numbers:
      {name: stay, as: _, from: 3, steps: [1, 2], called: the one who stayed _ days, is: stayed _ days,
       not: did not stay _ days, more: "stayed longer than {b}{by}", less: "had a shorter stay than {b}{by}",
       by: ", by _ days", by-1: ", by a day"}
    others:
      - {name: city, of: [Cairo, Delhi, Kyoto, Lima, Oslo, Perth, Quito, Rome],
         called: the visitor to _, is: went to _, not: did not go to _}
      - {name: gift, of: [bowl, drum, hat, kite, lamp, rug, scarf],
         called: the buyer of the _, is: bought the _, not: did not buy the _}
      - {name: job, of: [baker, dentist, farmer, judge, nurse, pilot, teacher],
         called: the _, is: is the _, not: is not the _}
  - title: Quiz night
    people: player
    numbers:
      {name: score, as: _, from: 40, steps: [2, 5, 10], called: the player with _ points, is: scored _ points,
       not: did not score _ points, more: "scored {by}more than {b}", less: "scored {by}less than {b}", by: "_ points "}
    others:
      - {name: subject, of: [art, films, history, music, poetry, science, sports],
         called: the expert on _, is: is the expert on _, not: is not the expert on _}
      - {name: team, of: [Bears, Crows, Foxes, Hares, Moles, Owls, Wolves],
         called: the captain of the _, is: led the _, not: did not lead the _}
      - {name: shirt, of: [black, blue, gray, green, red, white, yellow],
         called: the player in _, is: wore _, not: did not wear _}
