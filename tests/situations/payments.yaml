title: Copies of one land may be named for different colours
players:
  North: {battlefield: [{card: Mystic Remora, age: 0}, 3 Tundra]}
script:
  - upkeep: North
  - mana: [{card: Tundra, mana: "{W}"}, {card: Tundra, mana: "{U}"}]
  - decline: Mystic Remora
expect: {players: {North: {pool: {W: 1, U: 1}, tapped: 2}}}
---
title: A colour that was chosen must be paid
players:
  North: {battlefield: [{card: Jötun Owl Keeper, age: 1}, 2 Plains]}
script: [upkeep: North, {pay: Jötun Owl Keeper, using: ["{W}", "{U}"]}]
expect: {refused: 2}
---
title: One colour too few is refused
players:
  North: {battlefield: [{card: Jötun Owl Keeper, age: 1}, 2 Plains]}
script: [upkeep: North, {pay: Jötun Owl Keeper, using: ["{W}"]}]
expect: {refused: 2}
---
title: One opponent too many is refused
players:
  North: {battlefield: [Wall of Shards]}
script: [upkeep: North, {pay: Wall of Shards, using: [South, South]}]
expect: {refused: 2}
---
title: Jötun Grunt takes the pairs that are named
players:
  North: {graveyard: [Island, Forest, Swamp], battlefield: [{card: Jötun Grunt, age: 1}]}
  South: {graveyard: [Hill Giant, Plains, Mountain]}
script: [upkeep: North, {pay: Jötun Grunt, using: [[Island, Swamp], [Plains, Mountain]]}]
expect: {players: {North: {graveyard: [Forest]}, South: {graveyard: [Hill Giant]}}}
---
title: A pair from two graveyards is refused
players:
  North: {graveyard: [Island, Forest], battlefield: [Jötun Grunt]}
  South: {graveyard: [Hill Giant, Plains]}
script: [upkeep: North, {pay: Jötun Grunt, using: [[Island, Plains]]}]
expect: {refused: 2}
---
title: An answer that no question takes is refused, at the step that gave it
players:
  North: {battlefield: [Inner Sanctum]}
script: [{upkeep: North, choose: [South]}, pay: Inner Sanctum]
expect: {refused: 1}
---
title: The default payment leaves the snow land for the snow cost
players:
  North: {battlefield: [Mystic Remora, Cover of Winter, Snow-Covered Island, Tundra]}
expect: {outcomes: [paid, paid]}
---
title: The default payment counts on Braid of Fire for the generic cost after it
players:
  North:
    battlefield: [Mystic Remora, Braid of Fire, Elephant Grass, Uktabi Efreet, Forest, Tundra]
expect: {outcomes: [paid, paid, paid, paid]}
---
title: The default payment spares the last Gemstone Mine for Polar Kraken
players:
  North:
    battlefield: [Mystic Remora, Polar Kraken, {card: Gemstone Mine, counters: {mining: 1}}, Lotus Petal]
expect: {outcomes: [paid, paid]}
---
title: The default payment taps first the creature that Dystopia is about to take
players:
  North: {battlefield: [Mystic Remora, Dystopia, Juju Bubble, Mountain, Llanowar Elves]}
script:
  - {upkeep: North, order: [Mystic Remora, {card: Dystopia, other: true}, Juju Bubble]}
expect: {outcomes: [paid, paid, paid]}
---
title: The default payment takes damage rather than strand a later upkeep
players:
  North: {battlefield: [Mystic Remora, Illusionary Forces, Island, Ancient Tomb]}
expect: {outcomes: [paid, paid], players: {North: {life: 18}}}
---
title: The default payment saves nothing for an upkeep that the script lets go
players:
  North: {battlefield: [Mystic Remora, Illusionary Forces, Island, Ancient Tomb]}
script: [upkeep: North, pay: Mystic Remora, decline: Illusionary Forces]
expect: {players: {North: {life: 20}}}
---
title: The default payment leaves the sources that a later step names
players:
  North: {battlefield: [Mystic Remora, Elephant Grass, Island, Forest]}
script: [upkeep: North, pay: Mystic Remora, {pay: Elephant Grass, with: [Island]}]
expect: {outcomes: [paid, paid]}
---
title: Nobody is paid to death through City of Brass
players:
  North: {life: 1, battlefield: [Mystic Remora, City of Brass]}
expect: {outcomes: [declined], players: {North: {lost: false}}}
---
title: Nobody draws to death by default
players:
  North: {library: 1, battlefield: [{card: Psychic Vortex, age: 1}]}
expect: {outcomes: [declined], players: {North: {lost: false}}}
---
title: A pain land's damage comes before the life in the cost
players:
  North: {life: 2, battlefield: [Infernal Darkness, Ancient Tomb]}
expect: {outcomes: [unpayable]}
---
title: Angel of Jubilation shuts off Mana Confluence
players:
  North: {battlefield: [Mystic Remora, Mana Confluence]}
  South: {battlefield: [Angel of Jubilation]}
expect: {outcomes: [unpayable]}
---
title: Mana Reflection doubles the land and not Wild Growth or Braid of Fire
players:
  North:
    battlefield: [Mana Reflection, Braid of Fire, Forest, {card: Wild Growth, attached_to: Forest}]
script: [upkeep: North, mana: [Forest]]
expect: {players: {North: {pool: {G: 3, R: 1}}}}
---
title: Under two mana changers the player picks which has the last word
players:
  North: {battlefield: [Uktabi Efreet, Phobian Phantasm, 2 Island]}
  South: {battlefield: [Naked Singularity, Infernal Darkness]}
expect: {outcomes: [paid, paid]}
---
title: Snowfall's spare mana may be turned down
players:
  North: {battlefield: [Snowfall, Island]}
script: [upkeep: North, {pay: Snowfall, choose: [false]}]
expect: {outcomes: [paid], players: {North: {pool: {}}}}
---
title: Adarkar Unicorn's mana pays for no ability
players:
  North: {battlefield: [Soldevi Simulacrum, Adarkar Unicorn]}
script: [upkeep: North, activate: Soldevi Simulacrum]
expect: {refused: 2}
---
title: A fetch land in response finds the mana
players:
  North: {library: [5, Tundra], battlefield: [Illusionary Forces, Flooded Strand]}
script: [upkeep: North, {activate: Flooded Strand, choose: [Tundra]}]
expect: {outcomes: [paid], players: {North: {life: 19, library: 5}}}
---
title: A fetch land finds nothing among unnamed cards, unless one is assumed
players:
  North: {battlefield: [{card: Illusionary Forces, age: 1}, 2 Flooded Strand]}
script:
  - upkeep: North
  - {activate: Flooded Strand, choose: [{assume: Island}]}
  - activate: Flooded Strand
expect: {outcomes: [unpayable], players: {North: {library: 39, controls: {Island: 1}}}}
---
title: Mana Vault's payment may be turned down while the upkeep is paid
players:
  North: {battlefield: [Mystic Remora, {card: Mana Vault, tapped: true}, 5 Island]}
script: [{upkeep: North, choose: [false]}, until: draw]
expect: {outcomes: [paid], players: {North: {life: 19, tapped: 2}}}
---
title: Krark's Thumb flips two coins for each counter
players:
  North: {battlefield: [{card: Karplusan Minotaur, age: 1}, Krark's Thumb, Chance Encounter]}
script: [upkeep: North, {pay: Karplusan Minotaur, flips: [lose, win, lose, lose]}]
expect: {permanents: {Chance Encounter: {counters: {luck: 1}}}}
---
title: Hex Parasite takes off as many counters as were paid for
players:
  North: {battlefield: [{card: Glacial Chasm, age: 4}, Hex Parasite, 3 Island]}
script: [upkeep: North, {activate: Hex Parasite, choose: [{x: 3}, Glacial Chasm]}]
expect: {players: {North: {life: 14}}, permanents: {Hex Parasite: {power: 4}}}
---
title: Strionic Resonator copies Braid of Fire
players:
  North: {battlefield: [Braid of Fire, Strionic Resonator, 2 Island]}
script: [upkeep: North, {activate: Strionic Resonator, choose: [Braid of Fire]}]
expect: {outcomes: [paid, paid], players: {North: {pool: {R: 3}}}}
---
title: Zedruu gives a permanent away in response
players:
  North: {battlefield: [Zedruu the Greathearted, Inner Sanctum, Island, Mountain, Plains]}
  South:
script:
  - upkeep: North
  - {activate: Zedruu the Greathearted, choose: [South, Inner Sanctum]}
  - decline: Inner Sanctum
expect: {players: {North: {life: 21, hand: 1}}, permanents: {Inner Sanctum: {controller: South}}}
---
title: Tornado works once a turn, and costs life the second time
players:
  North: {battlefield: [Tornado, 9 Forest]}
  South: {battlefield: [3 Island]}
script:
  - {activate: Tornado, choose: [Island]}
  - upkeep: North
  - {activate: Tornado, choose: [Island]}
  - activate: Tornado
expect: {refused: 4, players: {North: {life: 17}}}
---
title: Prismatic Circle stops one blow from a spell of its colour
players:
  North: {battlefield: [{card: Prismatic Circle, chosen: [red]}, Plains]}
script:
  - activate: Prismatic Circle
  - resolve: 1
  - {damage: North, amount: 3, source: Lightning Bolt}
  - {damage: North, amount: 3, source: Lightning Bolt}
expect: {players: {North: {life: 17}}}
---
title: Two parts of a cost cannot take the same permanent
cards:
  Toll: {type: Enchantment, text: "Cumulative upkeep—Sacrifice a creature and sacrifice an artifact."}
players:
  North: {battlefield: [Toll, Ornithopter]}
expect: {outcomes: [unpayable]}
---
title: The part that has a choice leaves the other its only option
cards:
  Toll: {type: Enchantment, text: "Cumulative upkeep—Sacrifice a creature and sacrifice an artifact."}
players:
  North: {battlefield: [Toll, Ornithopter, Craw Wurm]}
expect: {outcomes: [paid], players: {North: {graveyard: [Ornithopter, Craw Wurm]}}}
---
title: A Lotus Petal cannot be both the mana and the sacrifice
cards:
  Toll: {type: Enchantment, text: "Cumulative upkeep—Pay {1} and sacrifice an artifact."}
players:
  North: {battlefield: [Toll, Lotus Petal]}
expect: {outcomes: [unpayable]}
---
title: A choice between mana and life is made for each counter
cards:
  Toll: {type: Enchantment, text: "Cumulative upkeep—Pay {2} or pay 3 life."}
players:
  North: {battlefield: [{card: Toll, age: 2}, 5 Island]}
expect: {outcomes: [paid], players: {North: {life: 17, tapped: 4}}}
---
title: A million tokens are one entry
players:
  North: {battlefield: [{card: Varchild's War-Riders, age: 999999}]}
  South: {battlefield: [Parallel Lives]}
expect: {players: {South: {controls: {Survivor Token: 2000000}}}}
---
title: Untracked zones never cause a discard or a loss
players:
  North: {library: 0, hand: 9, untracked: [library, hand], battlefield: [Thought Lash, Vexing Sphinx]}
script: [upkeep: North, upkeep: North]
expect: {outcomes: [paid, paid, paid, paid], players: {North: {lost: false, graveyard: 0}}}
---
title: What an opponent leaves untracked is taken on trust too
players:
  North: {battlefield: [Herald of Leshrac, Sheltering Ancient, Jötun Grunt]}
  South: {untracked: all}
expect: {outcomes: [paid, paid, paid]}
---
title: A Coldsteel Heart whose colour is not listed pays snow, and no colour
players:
  North: {battlefield: [Illusionary Forces, Cover of Winter, Coldsteel Heart]}
expect: {outcomes: [unpayable, paid]}
---
title: The one Island is kept for the blue cost at the bottom of a deep stack
players:
  North: {battlefield: [40 Mystic Remora, Illusionary Forces, Island, 40 Mountain]}
expect: {players: {North: {tapped: 41, graveyard: 0}}}
---
title: Milling two cards for each of three counters mills six
cards: {Grindstone Idol: {type: Artifact, text: Cumulative upkeep—Mill two cards.}}
players: {North: {library: 7, battlefield: [{card: Grindstone Idol, age: 2}]}}
expect: {outcomes: [paid], players: {North: {library: 1, graveyard: 6}}, cites: [701.17a]}
---
title: A library of five cards can't pay for milling six (701.17b)
cards: {Grindstone Idol: {type: Artifact, text: Cumulative upkeep—Mill two cards.}}
players: {North: {library: 5, battlefield: [{card: Grindstone Idol, age: 2}]}}
expect: {outcomes: [unpayable], players: {North: {library: 5}}}
