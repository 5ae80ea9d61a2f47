# Rulings on paying. A title opens with the card and the places of its rulings in rulings.json.
title: Mystic Remora (1) — the counter goes on first, and the payment counts it
players:
  North: {battlefield: [Mystic Remora, 2 Island]}
expect: {outcomes: [paid], players: {North: {tapped: 1}}, permanents: {Mystic Remora: {age: 1}}}
---
title: Mystic Remora (2) — three lands pay no part of a cost of four
players:
  North: {battlefield: [{card: Mystic Remora, age: 3}, 3 Island]}
expect: {outcomes: [unpayable], players: {North: {tapped: 0, graveyard: [Mystic Remora]}}}
---
title: Vexing Sphinx (1, 2) — the fourth counter takes four cards
players:
  North: {hand: 5, battlefield: [{card: Vexing Sphinx, age: 3}]}
expect: {outcomes: [paid], players: {North: {hand: 1, graveyard: 4}}}
---
title: Vexing Sphinx (1, 2) — a hand of three is not touched, and the Sphinx draws four
players:
  North: {hand: 3, battlefield: [{card: Vexing Sphinx, age: 3}]}
expect: {outcomes: [unpayable], players: {North: {hand: 7, graveyard: [Vexing Sphinx]}}}
---
title: Braid of Fire (1) — paying is what makes the mana
players:
  North: {battlefield: [{card: Braid of Fire, age: 4}]}
expect: {outcomes: [paid], players: {North: {pool: {R: 5}}}}
---
title: Braid of Fire (2) — the mana is gone by the draw
players:
  North: {battlefield: [{card: Braid of Fire, age: 4}]}
script: [upkeep: North, until: draw]
expect: {players: {North: {pool: {}, life: 20, hand: 1}}}
---
title: Breath of Dreams (1) — a granted upkeep counts the printed one's counter
players:
  North: {battlefield: [Uktabi Efreet, 5 Forest]}
  South: {battlefield: [Breath of Dreams]}
expect: {outcomes: [paid, paid], players: {North: {tapped: 3}}, permanents: {Uktabi Efreet: {age: 2}}}
---
title: Decomposition (1) — one life and then two
players:
  North: {battlefield: [Morinfen]}
  South: {battlefield: [{card: Decomposition, attached_to: Morinfen}]}
expect: {outcomes: [paid, paid], players: {North: {life: 17}}, permanents: {Morinfen: {age: 2}}}
---
title: Mana Chains (1) — whichever instance resolves second pays for both counters
players:
  North: {battlefield: [Gallowbraid, 3 Swamp]}
  South: {battlefield: [{card: Mana Chains, attached_to: Gallowbraid}]}
script:
  - {upkeep: North, order: [{card: Gallowbraid, from: Mana Chains}, Gallowbraid]}
expect: {outcomes: [paid, paid], players: {North: {life: 18, tapped: 1}}}
---
title: Dreams of the Dead (3) — a returned Morinfen pays 1 life and then four mana
players:
  North: {graveyard: [Morinfen], battlefield: [Dreams of the Dead, 6 Island]}
script:
  - {activate: Dreams of the Dead, choose: [Morinfen]}
  - resolve: all
  - {upkeep: North, order: [Morinfen, {card: Morinfen, from: Dreams of the Dead}]}
expect: {outcomes: [paid, paid], players: {North: {life: 19, tapped: 4}}}
---
title: Herald of Leshrac (1) — three counters and two lands to take
players:
  North: {battlefield: [{card: Herald of Leshrac, age: 2}]}
  South: {battlefield: [2 Forest]}
expect: {outcomes: [unpayable], players: {South: {controls: {Forest: 2}}}}
---
title: Herald of Leshrac (2) — one land can't answer for two counters
players:
  North: {battlefield: [{card: Herald of Leshrac, age: 1}]}
  South: {battlefield: [{card: Forest, id: wood}, Island]}
script: [upkeep: North, {pay: Herald of Leshrac, using: [wood, wood]}]
expect: {refused: 2}
---
title: Herald of Leshrac (4) — a land that arrives in response can be taken, tapped or not
players:
  North: {battlefield: [Herald of Leshrac]}
  South: {battlefield: [Forest]}
script:
  - upkeep: North
  - {enter: Mountain, for: South}
  - {mana: [Mountain], by: South}
  - {pay: Herald of Leshrac, using: [Mountain]}
expect: {permanents: {Mountain: {controller: North, tapped: true}, Forest: {controller: South}}}
---
title: Jötun Grunt (1) — each counter picks its own graveyard
players:
  North: {graveyard: 5, battlefield: [{card: Jötun Grunt, age: 2}]}
  South: {graveyard: 3}
script: [upkeep: North, {pay: Jötun Grunt, using: [North, South, North]}]
expect: {players: {North: {graveyard: 1, library: 44}, South: {graveyard: 1, library: 42}}}
---
title: Jötun Grunt (1) — five cards and one card make only two pairs
players:
  North: {graveyard: 5, battlefield: [{card: Jötun Grunt, age: 2}]}
  South: {graveyard: 1}
expect: {outcomes: [unpayable], players: {North: {library: 40}, South: {library: 40}}}
---
title: Phyrexian Soulgorger (1) — it can be one of its own victims
players:
  North: {battlefield: [{card: Phyrexian Soulgorger, age: 1}, Hill Giant]}
script: [upkeep: North, {pay: Phyrexian Soulgorger, using: [Hill Giant, Phyrexian Soulgorger]}]
expect: {outcomes: [paid], players: {North: {graveyard: [Hill Giant, Phyrexian Soulgorger]}}}
---
title: Phyrexian Soulgorger (1) — no creature dies twice
players:
  North: {battlefield: [{card: Phyrexian Soulgorger, age: 1}, Hill Giant]}
script: [upkeep: North, {pay: Phyrexian Soulgorger, using: [Hill Giant, Hill Giant]}]
expect: {refused: 2}
---
title: Psychic Vortex (1) — a replaced draw still pays
players:
  North: {library: 0, battlefield: [Psychic Vortex, Laboratory Maniac]}
script: [upkeep: North, pay: Psychic Vortex]
expect: {outcomes: [paid], players: {North: {lost: false}, South: {lost: true}}}
---
title: Psychic Vortex (2) — drawing past the end of the library is a legal way to lose
players:
  North: {library: 1, battlefield: [{card: Psychic Vortex, age: 2}]}
script: [upkeep: North, pay: Psychic Vortex]
expect: {outcomes: [paid], players: {North: {lost: true}}}
---
title: Sheltering Ancient (1) — nobody to give a counter to
players:
  North: {battlefield: [Sheltering Ancient, Grizzly Bears]}
expect: {outcomes: [unpayable], permanents: {Sheltering Ancient: gone, Grizzly Bears: {power: 2}}}
---
title: Sheltering Ancient (2) — counters may be heaped up, or spread over opponents
players:
  North: {battlefield: [{card: Sheltering Ancient, age: 2}]}
  South: {battlefield: [Grizzly Bears]}
  East: {battlefield: [Hill Giant]}
script:
  - upkeep: North
  - {pay: Sheltering Ancient, using: [Grizzly Bears, Hill Giant, Grizzly Bears]}
expect: {permanents: {Grizzly Bears: {power: 4}, Hill Giant: {power: 4}}}
---
title: Sheltering Ancient (3) — hexproof is no obstacle, since nothing is targeted
players:
  North: {battlefield: [Sheltering Ancient]}
  South: {battlefield: ["Sigarda, Host of Herons"]}
expect: {outcomes: [paid], permanents: {"Sigarda, Host of Herons": {power: 6}}}
---
title: Varchild's War-Riders (1) — the Survivors may go to several opponents
players:
  North: {battlefield: [{card: Varchild's War-Riders, age: 2}]}
  South:
  East:
script: [upkeep: North, {pay: Varchild's War-Riders, using: [East, South, East]}]
expect: {players: {South: {controls: {Survivor Token: 1}}, East: {controls: {Survivor Token: 2}}}}
---
title: Wall of Shards (1) — so may the life
players:
  North: {battlefield: [{card: Wall of Shards, age: 2}]}
  South:
  East:
script: [upkeep: North, {pay: Wall of Shards, using: [South, East, South]}]
expect: {players: {South: {life: 22}, East: {life: 21}}}
---
title: Karplusan Minotaur (3) — every flip is made, and each trigger has its own target
players:
  North: {battlefield: [{card: Karplusan Minotaur, age: 2}]}
  South: {battlefield: [Savannah Lions, Llanowar Elves]}
script:
  - upkeep: North
  - pay: Karplusan Minotaur
    flips: [win, lose, win]
    choose: [Savannah Lions, Llanowar Elves, South]
expect: {outcomes: [paid], players: {South: {life: 19, graveyard: [Savannah Lions, Llanowar Elves]}}}
---
title: Karplusan Minotaur (1) — North's lost flip is no win for South
players:
  North: {battlefield: [Karplusan Minotaur]}
  South: {battlefield: [Chance Encounter]}
script: [upkeep: North, {pay: Karplusan Minotaur, flips: [lose], choose: [North]}]
expect: {players: {North: {life: 19}}, permanents: {Chance Encounter: {counters: {luck: 0}}}}
---
title: Karplusan Minotaur (4) — Mana Crypt's flip counts too
players:
  North: {battlefield: [Karplusan Minotaur, Mana Crypt]}
script:
  - {upkeep: North, order: [Mana Crypt, Karplusan Minotaur]}
  - {resolve: 1, flips: [win], choose: [South]}
  - decline: Karplusan Minotaur
expect: {players: {North: {life: 20}, South: {life: 19}}}
---
title: Krark's Thumb (2) — the coins go in pairs, so two wins in one pair count once
players:
  North: {battlefield: [{card: Karplusan Minotaur, age: 1}, Krark's Thumb, Chance Encounter]}
script:
  - upkeep: North
  - {pay: Karplusan Minotaur, flips: [win, win, lose, lose], choose: [South, South]}
expect: {permanents: {Chance Encounter: {counters: {luck: 1}}}}
---
title: Angel of Jubilation (1) — a Phyrexian symbol can't take life, though it never says "pay"
players:
  North: {battlefield: [Hex Parasite, 2 Island]}
  South: {battlefield: [Angel of Jubilation]}
script: [activate: Hex Parasite]
expect: {refused: 1}
---
title: Angel of Jubilation (2) — no creature can be sacrificed to activate an ability
players:
  North: {battlefield: [Vampire Hexmage]}
  South: {battlefield: [Angel of Jubilation]}
script: [activate: Vampire Hexmage]
expect: {refused: 1}
---
title: Angel of Jubilation (3) — a resolving upkeep still takes life and creatures
players:
  North: {battlefield: [Gallowbraid, Phyrexian Soulgorger, Grizzly Bears]}
  South: {battlefield: [Angel of Jubilation]}
script: [upkeep: North, pay: Gallowbraid, {pay: Phyrexian Soulgorger, using: [Grizzly Bears]}]
expect: {outcomes: [paid, paid], players: {North: {life: 19, graveyard: [Grizzly Bears]}}}
---
title: Platinum Emperion (4) — an opponent who can't gain life can't be paid in life
players:
  North: {battlefield: [Wall of Shards]}
  South: {battlefield: [Platinum Emperion]}
expect: {outcomes: [unpayable], players: {South: {life: 20}}}
---
title: Platinum Emperion (9) — the rest of the ability still happens
players:
  North: {battlefield: [Platinum Emperion, Phyrexian Arena]}
expect: {players: {North: {life: 20, hand: 1}}}
---
title: Platinum Emperion (10) — life can't be paid, but a painful land can be used
players:
  North: {battlefield: [Platinum Emperion, Gallowbraid, Illusionary Wall, Adarkar Wastes]}
expect: {outcomes: [unpayable, paid], players: {North: {life: 20, graveyard: [Gallowbraid]}}}
---
title: Platinum Emperion (10) — no life at all can always be paid
players:
  North: {battlefield: [Platinum Emperion, Gallowbraid, Solemnity]}
expect: {outcomes: [paid]}
---
title: Sustaining Spirit (5) — it lends no life to pay with
players:
  North: {life: 1, battlefield: [Glacial Chasm, Sustaining Spirit, 2 Plains]}
expect: {outcomes: [unpayable, paid], players: {North: {life: 1}}}
---
title: Sustaining Spirit (6) — paying the last life loses the game
players:
  North: {life: 2, battlefield: [Glacial Chasm, Sustaining Spirit, 2 Plains]}
script: [upkeep: North, pay: Glacial Chasm]
expect: {players: {North: {life: 0, lost: true}}}
