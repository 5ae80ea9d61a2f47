# Corners where two or three rules meet.
title: An Aura that phases back in enchants one of two equal creatures, not both
players:
  North: {battlefield: [2 Grizzly Bears, Forest]}
  South: {battlefield: [{card: Mana Chains, attached_to: Grizzly Bears}]}
script:
  - tap: Grizzly Bears
  - tap: Grizzly Bears
  - phase_out: Mana Chains
  - upkeep: North
  - upkeep: North
expect: {outcomes: [paid]}
---
title: An Aura phases out with its host, and keeps it on returning
players:
  North: {battlefield: [{card: Krovikan Whispers, age: 1, attached_to: Hill Giant}, 2 Island]}
  South: {battlefield: [Hill Giant]}
script: [upkeep: North, phase_out: Hill Giant, upkeep: North]
expect: {outcomes: [gone, paid], permanents: {Hill Giant: {controller: North}}}
---
title: Blood Moon does not stop an upkeep that has already triggered
players:
  North: {battlefield: [{card: Glacial Chasm, age: 1}]}
script: [upkeep: North, enter: Blood Moon]
expect: {outcomes: [paid], players: {North: {life: 16}}}
---
title: Illusionary Terrain depends on Urborg, whatever their timestamps
players:
  North: {battlefield: [Illusionary Forces, Forest]}
  South: {battlefield: [{card: Illusionary Terrain, chosen: [Swamp, Island]}, "Urborg, Tomb of Yawgmoth"]}
expect: {outcomes: [paid]}
---
title: Snowfall's mana from a snow Island is not snow mana
players:
  North: {battlefield: [{card: Cover of Winter, age: 1}, Snow-Covered Island]}
  South: {battlefield: [Snowfall]}
expect: {outcomes: [unpayable]}
---
title: Mana that Horizon Stone turns colourless keeps its restriction
players:
  North: {battlefield: [Mystic Remora, Adarkar Unicorn, Horizon Stone, Soldevi Simulacrum]}
script:
  - upkeep: North
  - {pay: Mystic Remora, with: [{card: Adarkar Unicorn, mana: "{C}{U}"}]}
  - stifle: Soldevi Simulacrum
  - until: main
  - activate: Soldevi Simulacrum
expect: {refused: 5}
---
title: Adarkar Unicorn's mana does not pay for music counters
players:
  North: {battlefield: [Musician, Grizzly Bears, Adarkar Unicorn]}
script: [{activate: Musician, choose: [Grizzly Bears]}, upkeep: North]
expect: {outcomes: [paid], permanents: {Grizzly Bears: gone}}
---
title: Angel of Jubilation stops the mana ability, though not the upkeep
players:
  North: {battlefield: [Mystic Remora, Mana Confluence]}
  South: {battlefield: [Angel of Jubilation]}
expect: {outcomes: [unpayable]}
---
title: A Dryad Arbor that Herald of Leshrac takes is summoning sick
players:
  North: {battlefield: [Herald of Leshrac, Mystic Remora]}
  South: {battlefield: [Dryad Arbor]}
expect: {outcomes: [paid, unpayable]}
---
title: A creature that can't be sacrificed can't pay for itself
players:
  North: {battlefield: [Phyrexian Soulgorger, {card: Assault Suit, attached_to: Phyrexian Soulgorger}]}
expect: {outcomes: [unpayable], permanents: {Phyrexian Soulgorger: {age: 1}}}
---
title: The order of two Vorinclexes decides whether there is a counter
players:
  North: {battlefield: [{card: "Vorinclex, Monstrous Raider", id: mine}, Gallowbraid]}
  South: {battlefield: [{card: "Vorinclex, Monstrous Raider", id: his}]}
script: [upkeep: North, {pay: Gallowbraid, replacements: [mine, his]}]
expect: {permanents: {Gallowbraid: {age: 1}}}
---
title: Doubling Season counts for the permanent's new controller, and the old one pays
players:
  North: {battlefield: [Gallowbraid]}
  South: {battlefield: [Doubling Season]}
script: [upkeep: North, {give: Gallowbraid, to: South}]
expect: {permanents: {Gallowbraid: {age: 2}}, players: {North: {life: 18}}}
---
title: The player who did not pay for Thought Lash loses the library
players:
  North: {battlefield: [Thought Lash]}
  South:
script: [upkeep: North, {give: Thought Lash, to: South}, decline: Thought Lash]
expect: {players: {North: {library: 0}, South: {library: 40}}}
---
title: Corrosion destroys its controller's artifacts of mana value 0
players:
  North: {battlefield: [Corrosion, Swamp, Ornithopter]}
  South: {battlefield: [Darksteel Myr]}
expect: {players: {North: {graveyard: [Ornithopter]}}}
---
title: Gibbering Descent can skip the upkeep that Paradox Haze adds
players:
  North: {hand: 1, battlefield: [Gallowbraid, {card: Paradox Haze, attached_to: North}, Gibbering Descent]}
script: [upkeep: North, until: main]
expect: {outcomes: [paid], players: {North: {life: 18, hand: 1}}}
---
title: In 2006 the mana of two upkeeps burned together
rules: 2006
players:
  North: {battlefield: [Braid of Fire, {card: Paradox Haze, attached_to: North}]}
script: [upkeep: North, until: main]
expect: {players: {North: {life: 17}}}
---
title: In 2006 ending the turn burned the unspent mana
rules: 2006
players:
  North: {battlefield: [{card: Braid of Fire, age: 2}, Sundial of the Infinite]}
script: [upkeep: North, pay: Braid of Fire, activate: Sundial of the Infinite]
expect: {players: {North: {life: 18}}}
---
title: In 2009 a Heart of Bogardan that has gone does not trigger for going unpaid
rules: 2009
players:
  North: {battlefield: [{card: Heart of Bogardan, age: 2}]}
  South:
script: [upkeep: North, destroy: Heart of Bogardan]
expect: {outcomes: [unpayable], players: {South: {life: 20}}}
---
title: Prismatic Circle may choose a source that has left, while its trigger waits
players:
  North: {battlefield: [{card: Prismatic Circle, chosen: [red]}, 2 Plains, {card: Heart of Bogardan, age: 2}]}
  South:
script:
  - upkeep: North
  - pay: Prismatic Circle
  - {decline: Heart of Bogardan, choose: [North]}
  - {activate: Prismatic Circle, choose: [Heart of Bogardan]}
expect: {players: {North: {life: 20}}}
---
title: Zedruu gives nothing to an opponent who has gained hexproof in response
players:
  North: {battlefield: [Zedruu the Greathearted, Island, Mountain, Plains, Gallowbraid]}
  South:
script:
  - {activate: Zedruu the Greathearted, choose: [South, Gallowbraid]}
  - {enter: Leyline of Sanctity, for: South}
expect: {permanents: {Gallowbraid: {controller: North}}}
---
title: A phased-out land goes back to its owner when the thief leaves the game
players:
  North: {battlefield: [Herald of Leshrac]}
  South: {battlefield: [Forest]}
  East:
script:
  - upkeep: North
  - pay: Herald of Leshrac
  - phase_out: Forest
  - concede: North
  - upkeep: South
  - upkeep: East
  - upkeep: South
expect: {permanents: {Forest: {controller: South, phased_out: false}}}
---
title: Illusions of Grandeur leaves with its owner, and its controller loses 20 life
players:
  North: {battlefield: [Illusions of Grandeur]}
  South: {life: 30}
  East:
script: [{give: Illusions of Grandeur, to: South}, concede: North]
expect: {players: {South: {life: 10}}}
---
title: A permanent that was given away comes back when its controller leaves the game
players:
  North: {battlefield: [Illusions of Grandeur]}
  South:
  East:
script: [{give: Illusions of Grandeur, to: South}, concede: South]
expect: {permanents: {Illusions of Grandeur: {controller: North}}, players: {North: {life: 20}}}
---
title: A Splinter that was given away still hurts the player who made it
players:
  North: {battlefield: [Splintering Wind, 3 Forest, Savannah Lions]}
  South: {battlefield: [Hill Giant, Llanowar Elves]}
script:
  - {activate: Splintering Wind, choose: [Hill Giant]}
  - resolve: all
  - {give: Splinter Token, to: South}
  - destroy: Splinter Token
expect: {players: {North: {life: 19, graveyard: [Savannah Lions]}, South: {life: 20, graveyard: 0}}}
---
title: A Splinter's leaving hurts under Humility, since the trigger is a delayed one
players:
  North: {battlefield: [Splintering Wind, 3 Forest]}
  South: {battlefield: [Hill Giant]}
script:
  - {activate: Splintering Wind, choose: [Hill Giant]}
  - resolve: all
  - enter: Humility
  - destroy: Splinter Token
expect: {players: {North: {life: 19}}}
---
title: A Splinter's delayed trigger belongs to nobody once its maker has left
players:
  North: {battlefield: [Splintering Wind, 3 Forest]}
  South: {battlefield: [Hill Giant]}
  East:
script:
  - {activate: Splintering Wind, choose: [Hill Giant]}
  - resolve: all
  - {give: Splinter Token, to: South}
  - concede: North
expect: {players: {South: {life: 20}}}
