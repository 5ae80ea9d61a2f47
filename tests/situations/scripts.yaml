# How a script is read: what its names mean, and what is assumed where it is silent.
title: Of two named sources, the mana that a later upkeep needs is left to float
players:
  North: {battlefield: [Mystic Remora, Illusionary Forces, Island, Mountain]}
script: [upkeep: North, {pay: Mystic Remora, with: [Island, Mountain]}]
expect: {outcomes: [paid, paid]}
---
title: A named source makes the colour that a later upkeep needs
players:
  North: {battlefield: [Mystic Remora, Uktabi Efreet, Gilded Lotus]}
script: [upkeep: North, {pay: Mystic Remora, with: [Gilded Lotus]}]
expect: {outcomes: [paid, paid], players: {North: {pool: {G: 1}}}}
---
title: Mana floated in response has the colour that the upkeep needs
players:
  North: {battlefield: [Uktabi Efreet, Birds of Paradise]}
script: [upkeep: North, mana: [Birds of Paradise], destroy: Birds of Paradise]
expect: {outcomes: [paid]}
---
title: An activation with named sources spares the upkeeps below it
players:
  North: {battlefield: [Soldevi Simulacrum, Illusionary Forces, Island, 2 Mountain]}
script: [upkeep: North, {activate: Soldevi Simulacrum, with: [Island, 2 Mountain]}]
expect: {outcomes: [paid, paid]}
---
title: Floating mana is spent before that of the named sources
players:
  North: {battlefield: [Mystic Remora, Island]}
script: [upkeep: North, add_mana: "{R}", {pay: Mystic Remora, with: [Island]}]
expect: {players: {North: {pool: {U: 1}}}}
---
title: A Gemstone Mine on its last counter is spared when lands must be sacrificed
players:
  North: {battlefield: [Mystic Remora, {card: Polar Kraken, age: 1}, {card: Gemstone Mine, counters: {mining: 1}}, Mana Confluence]}
expect: {outcomes: [paid, paid], players: {North: {life: 19}}}
---
title: A step that names a target activates the ability that has one
players:
  North: {battlefield: [2 Mishra's Factory, Island]}
script:
  - upkeep: North
  - {activate: Mishra's Factory, with: [Island]}
  - resolve: all
  - {activate: Mishra's Factory, choose: [Mishra's Factory]}
expect: {permanents: {Mishra's Factory: {power: 3}}}
---
title: Equipment may be equipped before the first upkeep
players:
  North: {battlefield: [Uktabi Efreet, Assault Suit, 3 Island]}
script: [{activate: Assault Suit, choose: [Uktabi Efreet]}, upkeep: North]
expect: {outcomes: [unpayable], permanents: {Uktabi Efreet: {age: 1, power: 7}}}
---
title: Equipment can't be equipped in the upkeep
players:
  North: {battlefield: [Uktabi Efreet, Assault Suit, 3 Island]}
script: [upkeep: North, {activate: Assault Suit, choose: [Uktabi Efreet]}]
expect: {refused: 2}
---
title: Counters of two kinds may be named for one removal
players:
  North: {battlefield: [{card: Aboroth, age: 2, counters: {"-1/-1": 3}}, Hex Parasite, 3 Swamp]}
script: [{activate: Hex Parasite, choose: [{x: 2}, Aboroth, {counter: "-1/-1"}, {counter: age}]}]
expect: {permanents: {Aboroth: {age: 1, power: 7}}}
---
title: The one kind of counter that is named is removed as often as it can be
players:
  North: {battlefield: [{card: Aboroth, age: 2, counters: {"-1/-1": 3}}, Hex Parasite, 3 Swamp]}
script: [{activate: Hex Parasite, choose: [{x: 2}, Aboroth, {counter: "-1/-1"}]}]
expect: {permanents: {Aboroth: {age: 2, power: 8}}}
---
title: As a target, a bare name means the cumulative upkeep and not the other trigger
players:
  North: {battlefield: [Dystopia, Strionic Resonator, 2 Island]}
script:
  - {upkeep: North, order: [{card: Dystopia, other: true}]}
  - {activate: Strionic Resonator, choose: [Dystopia]}
expect: {outcomes: [paid, paid]}
---
title: A target may name a permanent's other trigger
players:
  North: {battlefield: [Dystopia, Strionic Resonator, 2 Island, Grizzly Bears, Savannah Lions]}
script: [upkeep: North, {activate: Strionic Resonator, choose: [{card: Dystopia, other: true}]}]
expect: {outcomes: [paid], players: {North: {graveyard: [Grizzly Bears, Savannah Lions]}}}
---
title: A target may name the upkeep that another permanent grants
players:
  North: {battlefield: [Gallowbraid, {card: Mana Chains, attached_to: Gallowbraid}, Strionic Resonator, 6 Island]}
script:
  - upkeep: North
  - {activate: Strionic Resonator, choose: [{card: Gallowbraid, from: Mana Chains}]}
expect: {outcomes: [paid, paid, paid], players: {North: {life: 18, tapped: 7}}}
---
title: A permanent with no cumulative upkeep may miss its other trigger
players:
  North: {battlefield: [Phyrexian Arena]}
script: [upkeep: North, miss: Phyrexian Arena, until: main, late: Phyrexian Arena]
expect: {players: {North: {life: 19}}}
---
title: A trigger that was not missed can't come late
players:
  North: {battlefield: [Gallowbraid]}
script: [upkeep: North, late: Gallowbraid]
expect: {refused: 2}
---
title: A pair of cards that is in two graveyards leaves the other pair its own
players:
  North: {graveyard: [Island, Forest, Swamp], battlefield: [{card: Jötun Grunt, age: 1}]}
  South: {graveyard: [Island, Forest]}
script: [upkeep: North, {pay: Jötun Grunt, using: [[Island, Forest], [Island, Swamp]]}]
expect: {players: {North: {graveyard: [Forest]}, South: {graveyard: 0}}}
---
title: A pair of cards leaves a named graveyard its share
players:
  North: {graveyard: [Island, Forest], battlefield: [{card: Jötun Grunt, age: 1}]}
  South: {graveyard: [Island, Forest]}
script: [upkeep: North, {pay: Jötun Grunt, using: [[Island, Forest], North]}]
expect: {players: {North: {graveyard: 0}, South: {graveyard: 0}}}
---
title: Left open, a blinked Illusions of Grandeur gains its life before it loses it
players:
  North: {battlefield: [Illusions of Grandeur]}
  South:
script: [blink: Illusions of Grandeur]
expect: {players: {North: {life: 20, lost: false}}}
---
title: With untracked mana, a source that is not listed is taken on trust
players:
  North: {untracked: all, battlefield: [Mystic Remora]}
script: [upkeep: North, {pay: Mystic Remora, with: [Island]}]
expect: {outcomes: [paid]}
---
title: Solemnity forbids counters on untracked creatures too
players:
  North: {battlefield: [{card: Sheltering Ancient, age: 1}, Solemnity]}
  South: {untracked: all}
expect: {outcomes: [unpayable]}
---
title: A player's own untracked permanents don't stand in for an opponent's
players:
  North: {untracked: all, battlefield: [Herald of Leshrac, Sheltering Ancient]}
  South:
expect: {outcomes: [unpayable, unpayable]}
---
title: A payment leaves the colour that a later step will use
players:
  North: {battlefield: [Mystic Remora, Jötun Owl Keeper, Plains, Island]}
script: [upkeep: North, pay: Mystic Remora, {pay: Jötun Owl Keeper, using: ["{W}"]}]
expect: {outcomes: [paid, paid]}
---
title: A thousand named duals make the colour that is needed next
players:
  North: {battlefield: [{card: Mystic Remora, age: 999}, Illusionary Forces, 1000 Tundra, Mountain]}
script: [upkeep: North, {pay: Mystic Remora, with: [1000 Tundra, Mountain]}]
expect: {outcomes: [paid, paid]}
---
title: A sacrifice passes over the namesake that can't be sacrificed
players:
  North: {battlefield: [Grizzly Bears, {card: Assault Suit, attached_to: Grizzly Bears}, {card: Grizzly Bears, id: b}]}
script: [sacrifice: Grizzly Bears]
expect: {permanents: {b: gone}}
---
title: Once the first player has left, a permanent enters for the next
players:
  North:
  South:
  East:
script: [concede: North, enter: Gallowbraid]
expect: {permanents: {Gallowbraid: {controller: South}}}
---
title: Left open, Prismatic Circle guards against the source whose ability is waiting
players:
  North: {battlefield: [{card: Prismatic Circle, chosen: [red]}, 2 Plains, Hill Giant]}
  South: {battlefield: [Sulfuric Vortex]}
script: [upkeep: North, activate: Prismatic Circle]
expect: {players: {North: {life: 20}}}
---
title: A Phyrexian symbol takes mana even when a later upkeep wanted it
cards: {X: {type: Artifact, text: "Cumulative upkeep {B/P}"}}
players:
  North: {battlefield: [X, Phobian Phantasm, Swamp]}
expect: {outcomes: [paid, unpayable], players: {North: {life: 20}}}
---
title: A copy made above the named upkeep gets the default answer
players:
  North: {battlefield: [Gallowbraid, Strionic Resonator, 2 Island]}
script: [upkeep: North, activate: Strionic Resonator, decline: Gallowbraid]
expect: {outcomes: [paid, declined]}
