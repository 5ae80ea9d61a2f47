title: Blood Moon stops Urborg whichever came first, since Urborg's effect depends on it
players:
  North: {battlefield: ["Urborg, Tomb of Yawgmoth", Phobian Phantasm, Forest]}
  South: {battlefield: [Blood Moon]}
expect: {outcomes: [unpayable]}
---
title: Urborg lets Glacial Chasm tap for black
players:
  North: {battlefield: [Phobian Phantasm, Glacial Chasm]}
  South: {battlefield: ["Urborg, Tomb of Yawgmoth"]}
expect: {outcomes: [paid, paid], permanents: {Glacial Chasm: {tapped: true}}}
---
title: Illusionary Terrain waits for Urborg, which changes what it applies to
players:
  North:
    battlefield: [{card: Illusionary Terrain, chosen: [Swamp, Island]}, Illusionary Forces, 3 Forest]
  South: {battlefield: ["Urborg, Tomb of Yawgmoth"]}
expect: {outcomes: [paid, paid]}
---
title: Two Illusionary Terrains that undo each other apply in timestamp order
players:
  North: {battlefield: [Uktabi Efreet, Yavimaya Ants, Forest, 2 Island]}
  South:
    battlefield:
      - {card: Illusionary Terrain, chosen: [Forest, Island]}
      - {card: Illusionary Terrain, chosen: [Island, Forest]}
expect: {outcomes: [paid, paid]}
---
title: An upkeep granted after Humility arrived stays
players:
  North: {battlefield: [Humility, Hill Giant, {card: Mana Chains, attached_to: Hill Giant}]}
expect: {outcomes: [unpayable]}
---
title: An upkeep granted before Humility arrived is lost
players:
  North: {battlefield: [Hill Giant, {card: Mana Chains, attached_to: Hill Giant}, Humility]}
expect: {outcomes: [], permanents: {Hill Giant: {power: 1}}}
---
title: Opalescence, then Humility, leaves enchantments 1/1 with no upkeep
players:
  North: {battlefield: [Opalescence, Humility, Inner Sanctum]}
expect: {outcomes: [], permanents: {Inner Sanctum: {power: 1}, Humility: {power: 1}}}
---
title: Humility, then Opalescence, leaves them their mana value
players:
  North: {battlefield: [Humility, Opalescence, Inner Sanctum, Hill Giant]}
expect:
  outcomes: []
  permanents: {Inner Sanctum: {power: 3}, Humility: {power: 4}, Hill Giant: {power: 1}}
---
title: A Breath of Dreams that has lost its abilities grants nothing, though it is the newer
players:
  North: {battlefield: [Humility, Opalescence, Breath of Dreams, Grizzly Bears]}
expect: {outcomes: []}
---
title: Opalescence makes Elephant Grass a green creature for Breath of Dreams
players:
  North: {battlefield: [Elephant Grass, 3 Forest]}
  South: {battlefield: [Breath of Dreams, Opalescence]}
expect: {outcomes: [paid, paid], players: {North: {tapped: 3}}}
---
title: Humility sets Mwonvuli Ooze's size, and counters still count
players:
  North: {battlefield: [{card: Mwonvuli Ooze, age: 3, counters: {"+1/+1": 1}}, Humility]}
expect: {permanents: {Mwonvuli Ooze: {power: 2, toughness: 2}}}
---
title: The newer of two Auras controls the creature, and the older takes over when it goes
players:
  North: {battlefield: [{card: Mind Harness, attached_to: Hill Giant}]}
  East: {battlefield: [{card: Krovikan Whispers, attached_to: Hill Giant}]}
  South: {battlefield: [Hill Giant]}
script: [destroy: Krovikan Whispers]
expect: {permanents: {Hill Giant: {controller: North}}}
---
title: The creature follows an Aura that is given away
players:
  North: {battlefield: [{card: Mind Harness, attached_to: Hill Giant}]}
  East:
  South: {battlefield: [Hill Giant]}
script: [{give: Mind Harness, to: East}]
expect: {permanents: {Hill Giant: {controller: East}}}
---
title: A creature that has just changed hands cannot tap for mana
players:
  North: {battlefield: [Elephant Grass]}
  South: {battlefield: [Llanowar Elves]}
script: [upkeep: North, {give: Llanowar Elves, to: North}]
expect: {outcomes: [unpayable]}
---
title: Mystic Might falls off a land that Herald of Leshrac takes
players:
  North: {battlefield: [Herald of Leshrac]}
  South: {battlefield: [Island, {card: Mystic Might, attached_to: Island}]}
expect: {players: {South: {graveyard: [Mystic Might]}}, cites: [704.5m]}
---
title: A damaged creature dies when Glacial Plating loses its counters
players:
  North: {battlefield: [Grizzly Bears, {card: Glacial Plating, age: 1, attached_to: Grizzly Bears}]}
script:
  - {damage: Grizzly Bears, amount: 4}
  - {counters: Glacial Plating, remove: {age: 1}}
expect: {players: {North: {graveyard: [Grizzly Bears, Glacial Plating]}}}
---
title: A damaged Omnath dies when its mana is spent
players:
  North: {battlefield: ["Omnath, Locus of Mana", Uktabi Efreet]}
script: [upkeep: North, add_mana: "{G}", {damage: "Omnath, Locus of Mana", amount: 1}]
expect: {outcomes: [paid], players: {North: {graveyard: ["Omnath, Locus of Mana"]}}}
---
title: Ronom Hulk sheds a snow Aura
players:
  North: {battlefield: [Ronom Hulk]}
  South: {battlefield: [{card: Glacial Plating, attached_to: Ronom Hulk}]}
expect: {players: {South: {graveyard: [Glacial Plating]}}}
---
title: An animated Mishra's Factory can feed Phyrexian Soulgorger
players:
  North: {battlefield: [Phyrexian Soulgorger, Mishra's Factory]}
script: [upkeep: North, activate: Mishra's Factory, {pay: Phyrexian Soulgorger, using: [Mishra's Factory]}]
expect: {players: {North: {graveyard: [Mishra's Factory]}}}
---
title: A bonus until end of turn is gone by the next upkeep
players:
  North: {battlefield: [Balduvian Fallen, 2 Swamp]}
script: [upkeep: North, upkeep: South]
expect: {permanents: {Balduvian Fallen: {power: 3}}}
---
title: A shock land that enters under Blood Moon asks for nothing
players:
  North: {battlefield: [Blood Moon]}
script: [enter: Watery Grave]
expect: {players: {North: {life: 20, tapped: 0}}}
---
title: Two anthems that enter together each count
players:
  North: {battlefield: [Grizzly Bears]}
script: [enter: 2 Glorious Anthem]
expect: {permanents: {Grizzly Bears: {power: 4}}}
