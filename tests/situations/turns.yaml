title: An Aura phases out with its creature, and skips its own upkeep
players:
  North: {battlefield: [{card: Maddening Wind, age: 2, attached_to: Hill Giant}]}
  South: {battlefield: [Hill Giant]}
script: [phase_out: Hill Giant, upkeep: North, upkeep: South]
expect:
  outcomes: []
  players: {South: {life: 18}}
  permanents: {Maddening Wind: {age: 2, phased_out: false}}
---
title: A permanent that phases in meets that turn's upkeep
players:
  North: {battlefield: [{card: Inner Sanctum, age: 1, phased_out: true}]}
expect: {outcomes: [paid], players: {North: {life: 16}}}
---
title: Teferi's Isle is there every other turn
players:
  North: {battlefield: [Mystic Remora, {card: Teferi's Isle, phased_out: true, tapped: true}]}
script: [upkeep: North, upkeep: North]
expect: {outcomes: [paid, unpayable]}
---
title: An Old Fogey that enters in its controller's upkeep is out for the next, and never echoes
players:
  North: {battlefield: [3 Forest]}
script: [upkeep: North, enter: Old Fogey, upkeep: North, upkeep: North]
expect:
  outcomes: [paid]
  players: {North: {tapped: 1}}
  permanents: {Old Fogey: {counters: {fade: 2}}}
---
title: Old Fogey echoes in an additional upkeep
players:
  North: {battlefield: [{card: Paradox Haze, attached_to: North}, 3 Forest]}
script: [upkeep: North, enter: Old Fogey, upkeep: North]
expect: {outcomes: [paid], players: {North: {tapped: 3}}}
---
title: An extra turn brings an extra upkeep, and the turn order then resumes
players:
  North: {battlefield: [Inner Sanctum]}
  East: {battlefield: [Gallowbraid]}
  South:
script: [upkeep: North, extra_turn: North, upkeep: South]
expect: {outcomes: [paid, paid, paid], players: {North: {life: 14}, East: {life: 19}}}
---
title: The cleanup step discards down to seven
players:
  North: {hand: 7, battlefield: [{card: Psychic Vortex, age: 1}]}
script: [upkeep: North, pay: Psychic Vortex, destroy: Psychic Vortex, upkeep: South]
expect: {players: {North: {hand: 7, graveyard: 4}}, cites: ["514.1"]}
---
title: Gibbering Descent skips only an upkeep that begins with an empty hand
players:
  North: {battlefield: [Gibbering Descent, Inner Sanctum]}
script: [upkeep: North, upkeep: North]
expect: {outcomes: [paid], players: {North: {life: 17, hand: 0}, South: {life: 19}}}
---
title: Undiscovered Paradise pays once, and goes back to the hand
players:
  North: {battlefield: [Mystic Remora, Undiscovered Paradise]}
script: [upkeep: North, upkeep: North]
expect: {outcomes: [paid, unpayable], players: {North: {hand: 2}}}
---
title: A creature lent by Assault Suit comes back at cleanup
players:
  North: {battlefield: [Hill Giant, {card: Assault Suit, attached_to: Hill Giant}]}
  South:
script: [upkeep: South, upkeep: North]
expect: {permanents: {Hill Giant: {controller: North, power: 5}}, cites: [613.1b]}
---
title: The legend rule keeps the one that its controller chooses
players:
  North: {battlefield: [{card: Gallowbraid, age: 5, id: old}]}
script: [{enter: {card: Gallowbraid, id: new}, choose: [new]}, upkeep: North]
expect: {players: {North: {life: 19}}, permanents: {old: gone}, cites: [704.5j]}
---
title: The world rule keeps the newer Tombstone Stairwell
players:
  North: {battlefield: [{card: Tombstone Stairwell, id: old}]}
  South:
script: [{enter: {card: Tombstone Stairwell, id: new}, for: South}]
expect: {permanents: {old: gone, new: {age: 0}}, cites: [704.5k]}
---
title: Lands that Herald of Leshrac took go home when its controller concedes
players:
  North: {battlefield: [Herald of Leshrac]}
  East: {battlefield: [Forest]}
  South:
script: [upkeep: North, pay: Herald of Leshrac, concede: North]
expect: {players: {East: {controls: {Forest: 1}, lost: false}}}
---
title: The triggers of a player who leaves never resolve
players:
  North: {battlefield: [Inner Sanctum, Gallowbraid]}
  East:
  South:
script: [upkeep: North, concede: North, upkeep: East]
expect: {outcomes: [countered, countered]}
---
title: Illusions of Grandeur takes its 20 life when its owner leaves the game
players:
  North:
  East: {life: 25, battlefield: [{card: Illusions of Grandeur, owner: North}]}
  South:
script: [concede: North]
expect: {players: {East: {life: 5}}}
---
title: Platinum Angel keeps a player at 0 in the game, who can then pay no more life
players:
  North: {life: 2, battlefield: [Inner Sanctum, Platinum Angel]}
script: [upkeep: North, upkeep: North]
expect: {outcomes: [paid, unpayable], players: {North: {life: 0, lost: false}}}
---
title: Horizon Stone keeps Braid of Fire's mana, colourless
players:
  North: {battlefield: [{card: Braid of Fire, age: 1}, Horizon Stone]}
script: [upkeep: North, until: end]
expect: {players: {North: {pool: {C: 2}}}}
---
title: In 2006 the mana of a first upkeep pays for the second
rules: 2006
players:
  North: {battlefield: [Braid of Fire, {card: Paradox Haze, attached_to: North}]}
script: [upkeep: North, until: draw]
expect: {players: {North: {pool: {R: 3}}}}
---
title: Mana burn can lose the game
rules: 2006
players:
  North: {life: 2, battlefield: [{card: Braid of Fire, age: 1}]}
script: [upkeep: North, until: main]
expect: {players: {North: {lost: true}}, cites: ["300.3"]}
---
title: In 2009 an unpaid upkeep cannot sacrifice the new object that a blink made
rules: 2009
players:
  North: {battlefield: [{card: Mystic Remora, age: 2}]}
script: [upkeep: North, blink: Mystic Remora]
expect: {outcomes: [unpayable], permanents: {Mystic Remora: {age: 0}}}
---
title: Nothing can be done once the game is over
players:
  North: {life: 2, battlefield: [Inner Sanctum]}
script: [upkeep: North, pay: Inner Sanctum, until: main]
expect: {refused: 3}
---
title: Listed Tombspawn belong to the listed Tombstone Stairwell
players:
  North: {battlefield: [Tombstone Stairwell, 2 Tombspawn]}
script: [destroy: Tombstone Stairwell]
expect: {players: {North: {controls: {Tombspawn: 0}, graveyard: [Tombstone Stairwell]}}}
