title: Lands pay before a Treasure, a Spirit Guide or Grim Monolith
players:
  North:
    hand: [Elvish Spirit Guide]
    battlefield: [{card: Mystic Remora, age: 1}, Treasure, Grim Monolith, 2 Island]
expect:
  players: {North: {hand: 1, controls: {Treasure: 1}}}
  permanents: {Grim Monolith: {tapped: false}}
---
title: Lion's Eye Diamond is no help in the middle of a payment
players:
  North: {battlefield: [Mystic Remora, Lion's Eye Diamond]}
expect: {outcomes: [unpayable]}
---
title: An Elf is tapped for the Drum or for its own mana, and not for both
players:
  North: {battlefield: [{card: Mystic Remora, age: 1}, Springleaf Drum, Llanowar Elves]}
expect: {outcomes: [unpayable]}
---
title: An Elf makes its mana, and then feeds Phyrexian Tower
players:
  North: {battlefield: [{card: Mystic Remora, age: 2}, Phyrexian Tower, Llanowar Elves]}
expect: {outcomes: [paid], permanents: {Llanowar Elves: gone}}
---
title: A script says what the Tower sacrifices
players:
  North: {battlefield: [{card: Mystic Remora, age: 1}, Phyrexian Tower, Grizzly Bears, Hill Giant]}
script: [upkeep: North, {pay: Mystic Remora, with: [Phyrexian Tower], choose: [Hill Giant]}]
expect: {players: {North: {graveyard: [Hill Giant]}}}
---
title: A script names a Spirit Guide as a source
players:
  North: {hand: [Simian Spirit Guide], battlefield: [Mystic Remora, Island]}
script: [upkeep: North, {pay: Mystic Remora, with: [Simian Spirit Guide]}]
expect: {players: {North: {tapped: 0, exile: [Simian Spirit Guide]}}}
---
title: Two Reflecting Pools make nothing (106.7)
players:
  North: {battlefield: [Mystic Remora, 2 Reflecting Pool]}
expect: {outcomes: [unpayable]}
---
title: Exotic Orchard pays a generic cost where no opponent's land is listed, and no blue one
players:
  North: {battlefield: [Illusionary Forces, Mystic Remora, Exotic Orchard]}
expect: {outcomes: [unpayable, paid]}
---
title: Bloom Tender makes one mana of each colour among the permanents
players:
  North: {battlefield: [{card: Mystic Remora, age: 1}, Bloom Tender]}
expect: {outcomes: [paid]}
---
title: Kinnan adds to a Signet's and an Elf's mana, and not to a land's
players:
  North:
    battlefield: [{card: Mystic Remora, age: 5}, "Kinnan, Bonder Prodigy", Llanowar Elves, Mind Stone, Island]
expect: {outcomes: [unpayable]}
---
title: The three Urza lands make seven
players:
  North: {battlefield: [{card: Mystic Remora, age: 6}, Urza's Mine, Urza's Power Plant, Urza's Tower]}
expect: {outcomes: [paid]}
---
title: A Powerstone pays a cumulative upkeep
players:
  North: {battlefield: [Mystic Remora, Powerstone]}
expect: {outcomes: [paid]}
---
title: Collector Ouphe stops a Treasure, and not a Spirit Guide
players:
  North: {hand: [Simian Spirit Guide], battlefield: [2 Mystic Remora, Treasure]}
  South: {battlefield: [Collector Ouphe]}
expect: {outcomes: [paid, unpayable]}
---
title: A copy has its own counters, and its own card goes to the graveyard
players:
  North:
    battlefield:
      - {card: Mystic Remora, age: 3}
      - {card: Copy Enchantment, copy_of: Mystic Remora, age: 1}
script: [upkeep: North, decline: Copy Enchantment]
expect: {players: {North: {graveyard: [Copy Enchantment, Mystic Remora]}}}
---
title: Falkenrath Noble does what Blood Artist does
players:
  North: {battlefield: [Arctic Wolves, Falkenrath Noble]}
expect: {players: {North: {life: 21}, South: {life: 19}}}
---
title: Reflecting Pool makes what an Orchard of unseen colours is assumed to make
players:
  North: {battlefield: [{card: Mystic Remora, age: 1}, Reflecting Pool, Exotic Orchard]}
expect: {outcomes: [paid]}
---
title: Chrome Mox makes one mana, however its colours are written
players:
  North: {battlefield: [{card: Mystic Remora, age: 1}, {card: Chrome Mox, makes: UB}]}
expect: {outcomes: [unpayable]}
