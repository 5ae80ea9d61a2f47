# Rulings on the other abilities of cards that have or grant cumulative upkeep.
title: Balduvian Shaman (2, 5) — a target needs no colour word, and the words wait for resolution
players:
  North: {battlefield: [Balduvian Shaman, Glorious Anthem, Plains]}
script:
  - {activate: Balduvian Shaman, choose: [Glorious Anthem]}
  - {resolve: 1, choose: [red, blue]}
  - upkeep: North
expect: {outcomes: [paid], permanents: {Glorious Anthem: {age: 1}}}
---
title: Balduvian Shaman (3) — red can't become red
players:
  North: {battlefield: [Balduvian Shaman, Glorious Anthem]}
script:
  - {activate: Balduvian Shaman, choose: [Glorious Anthem]}
  - {resolve: 1, choose: [red, red]}
expect: {refused: 2}
---
title: Corrosion (1) — two of them add up their rust
players:
  North: {battlefield: [2 Corrosion, 2 Swamp]}
  South: {battlefield: [Mind Stone, Thran Dynamo]}
expect: {permanents: {Mind Stone: gone, Thran Dynamo: {counters: {rust: 2}}}}
---
title: Corrosion (2) — another opponent each upkeep
players:
  North: {battlefield: [Corrosion, 2 Swamp]}
  South: {battlefield: [Gilded Lotus]}
  East: {battlefield: [Thran Dynamo]}
script: [{upkeep: North, choose: [East]}, {upkeep: North, choose: [South]}]
expect: {permanents: {Gilded Lotus: {counters: {rust: 1}}, Thran Dynamo: {counters: {rust: 1}}}}
---
title: Corrosion (3) — its controller's artifacts get no rust, but die of what they have
players:
  North: {battlefield: [Corrosion, Swamp, {card: Mind Stone, counters: {rust: 2}}, Thran Dynamo]}
expect: {permanents: {Mind Stone: gone, Thran Dynamo: {counters: {rust: 0}}}}
---
title: Corrosion (3) — it takes the rust off everything as it goes
players:
  North: {battlefield: [Corrosion]}
  South: {battlefield: [{card: Hill Giant, counters: {rust: 2}}]}
script: [destroy: Corrosion]
expect: {permanents: {Hill Giant: {counters: {rust: 0}}}}
---
title: Dreams of the Dead (1) — the creature never dies, so nothing sees it die
players:
  North: {graveyard: [Savannah Lions], battlefield: [Dreams of the Dead, Blood Artist, 2 Island]}
script: [activate: Dreams of the Dead, resolve: all, destroy: Savannah Lions]
expect: {players: {North: {life: 20, exile: [Savannah Lions], graveyard: 0}}}
---
title: Dreams of the Dead (2) — a bounce exiles it too
players:
  North: {graveyard: [Savannah Lions], battlefield: [Dreams of the Dead, 2 Island]}
script: [activate: Dreams of the Dead, resolve: all, bounce: Savannah Lions]
expect: {players: {North: {hand: 0, exile: [Savannah Lions]}}}
---
title: Dreams of the Dead (2) — a blink brings it back free of both clauses
players:
  North: {graveyard: [Savannah Lions], battlefield: [Dreams of the Dead, 2 Island]}
script:
  - activate: Dreams of the Dead
  - resolve: all
  - blink: Savannah Lions
  - upkeep: North
  - destroy: Savannah Lions
expect: {outcomes: [], players: {North: {exile: 0, graveyard: [Savannah Lions]}}}
---
title: Dystopia (1) — a creature that arrives in response is in danger
players:
  North: {battlefield: [Dystopia]}
  South:
script: [upkeep: South, {enter: Grizzly Bears, for: South}]
expect: {players: {South: {graveyard: [Grizzly Bears]}}}
---
title: Glacial Chasm (1) — with no other land it takes itself
players:
  North:
script: [enter: Glacial Chasm]
expect: {players: {North: {graveyard: [Glacial Chasm]}}}
---
title: Heart of Bogardan (1) — the damage equals the last payment
players:
  North: {battlefield: [{card: Heart of Bogardan, age: 2}, 6 Mountain]}
script: [upkeep: North, pay: Heart of Bogardan, upkeep: North, {decline: Heart of Bogardan, choose: [South]}]
expect: {outcomes: [paid, unpayable], players: {South: {life: 14}}}
---
title: Herald of Leshrac (3) — every borrowed land goes home, however it was borrowed
players:
  North: {battlefield: [Herald of Leshrac]}
  South: {battlefield: [Forest]}
script: [{give: Forest, to: North}, destroy: Herald of Leshrac]
expect: {permanents: {Forest: {controller: South}}}
---
title: Hibernation's End (1) — two counters find a mana value of two
players:
  North:
    library: [Llanowar Elves, Hill Giant, Grizzly Bears]
    battlefield: [{card: Hibernation's End, age: 1}, 2 Forest]
script: [upkeep: North, pay: Hibernation's End, {resolve: 1, choose: [Grizzly Bears]}]
expect: {players: {North: {library: 2, controls: {Grizzly Bears: 1}}}}
---
title: Hibernation's End (1) — and not a smaller one
players:
  North:
    library: [Llanowar Elves, Hill Giant, Grizzly Bears]
    battlefield: [{card: Hibernation's End, age: 1}, 2 Forest]
script: [upkeep: North, pay: Hibernation's End, {resolve: 1, choose: [Llanowar Elves]}]
expect: {refused: 3}
---
title: Illusionary Terrain (1) — a changed land is as snowy as it was
players:
  North: {battlefield: [Cover of Winter, Snow-Covered Island]}
  South: {battlefield: [{card: Illusionary Terrain, chosen: [Island, Swamp]}]}
script: [upkeep: North, {pay: Cover of Winter, with: [{card: Snow-Covered Island, mana: "{B}"}]}]
expect: {outcomes: [paid]}
---
title: Illusionary Terrain (1) — and no snowier
players:
  North: {battlefield: [Cover of Winter, Island]}
  South: {battlefield: [{card: Illusionary Terrain, chosen: [Island, Swamp]}]}
expect: {outcomes: [unpayable]}
---
title: Illusions of Grandeur (1) — the loss falls on whoever has it at the end
players:
  North: {life: 25, battlefield: [Illusions of Grandeur]}
  South: {life: 30}
script: [{give: Illusions of Grandeur, to: South}, upkeep: South]
expect: {players: {North: {life: 25}, South: {life: 10}}}
---
title: Infernal Darkness (1) — two mana stay two
players:
  North: {battlefield: [Azorius Chancery]}
  South: {battlefield: [Infernal Darkness]}
script: [upkeep: North, mana: [Azorius Chancery]]
expect: {players: {North: {pool: {B: 2}}}}
---
title: Ritual of Subdual (1) — two mana stay two
players:
  North: {battlefield: [Simic Growth Chamber]}
  South: {battlefield: [Ritual of Subdual]}
script: [upkeep: North, mana: [Simic Growth Chamber]]
expect: {players: {North: {pool: {C: 2}}}}
---
title: Naked Singularity (1) — the new colour comes instead of the old, not as well
players:
  North: {battlefield: [Plains, Island]}
  South: {battlefield: [Naked Singularity]}
script: [upkeep: North, mana: [Plains, Island]]
expect: {players: {North: {pool: {R: 1, G: 1}}}}
---
title: Naked Singularity (3) — a land of two types makes either colour
players:
  North: {battlefield: [2 Tundra, Mana Reflection]}
  South: {battlefield: [Naked Singularity]}
script: [upkeep: North, mana: [{card: Tundra, mana: "{R}{R}"}, {card: Tundra, mana: "{G}{G}"}]]
expect: {players: {North: {pool: {R: 2, G: 2}}}}
---
title: Naked Singularity (3) — but never one of each
players:
  North: {battlefield: [Tundra, Mana Reflection]}
  South: {battlefield: [Naked Singularity]}
script: [upkeep: North, mana: [{card: Tundra, mana: "{R}{G}"}]]
expect: {refused: 2}
---
title: Reality Twist (2) — Badlands makes green or white
players:
  North: {battlefield: [2 Badlands]}
  South: {battlefield: [Reality Twist]}
script: [upkeep: North, mana: [{card: Badlands, mana: "{G}"}, {card: Badlands, mana: "{W}"}]]
expect: {players: {North: {pool: {G: 1, W: 1}}}}
---
title: Snowfall (1) — the extra mana is blue even when the Island's is not
players:
  North: {battlefield: [Island]}
  South: {battlefield: [Snowfall, Infernal Darkness]}
script: [upkeep: North, mana: [Island]]
expect: {players: {North: {pool: {B: 1, U: 1}}}}
---
title: Magmatic Core (2) — no counters, no damage
players:
  North: {battlefield: [Magmatic Core, Solemnity]}
  South: {battlefield: [Savannah Lions]}
script: [upkeep: North, until: end]
expect: {players: {South: {controls: {Savannah Lions: 1}}}}
---
title: Magmatic Core (3) — one damage can't go round two targets
players:
  North: {battlefield: [Magmatic Core, Mountain]}
  South: {battlefield: [Savannah Lions, Llanowar Elves]}
script: [upkeep: North, {until: end, choose: [{Savannah Lions: 1, Llanowar Elves: 1}]}]
expect: {refused: 2}
---
title: Malignant Growth (1) — each opponent in turn
players:
  North: {battlefield: [Malignant Growth, Forest]}
  South:
  East:
script: [upkeep: North, upkeep: East, until: draw]
expect: {players: {South: {hand: 2, life: 19}, East: {hand: 2, life: 19}}}
---
title: Malignant Growth (2) — the turn's own draw comes first, and uses up a limit of one
players:
  North: {battlefield: [{card: Malignant Growth, counters: {growth: 2}}, Spirit of the Labyrinth]}
  South:
script: [upkeep: South, until: draw]
expect: {players: {South: {hand: 1, life: 20}}}
---
title: Musician (2) — the tune outlasts the player
players:
  North: {battlefield: [Musician]}
  South: {battlefield: [Hill Giant]}
script: [{activate: Musician, choose: [Hill Giant]}, resolve: all, destroy: Musician, upkeep: South]
expect: {permanents: {Hill Giant: gone}}
---
title: Musician (3) — two counters and one ability cost two mana
players:
  North: {battlefield: [2 Musician]}
  South: {battlefield: [Hill Giant, 5 Mountain]}
script:
  - {activate: Musician, choose: [Hill Giant]}
  - {activate: Musician, choose: [Hill Giant]}
  - upkeep: South
expect: {players: {South: {tapped: 2}}, permanents: {Hill Giant: {counters: {music: 2}}}}
---
title: Musician (4) — a stray music counter asks for nothing
players:
  North: {battlefield: [Musician]}
  South: {battlefield: [{card: Hill Giant, counters: {music: 1}}]}
script: [upkeep: South]
expect: {permanents: {Hill Giant: {counters: {music: 1}}}}
---
title: Mwonvuli Ooze (1) — it is still 1/1 while its trigger waits
players:
  North: {battlefield: [Mwonvuli Ooze, 2 Forest]}
script: [upkeep: North, {damage: Mwonvuli Ooze, amount: 1}]
expect: {outcomes: [gone], permanents: {Mwonvuli Ooze: gone}}
---
title: Old Fogey (1) — it sleeps through its echo
players:
  North: {battlefield: [4 Forest]}
script: [enter: Old Fogey, upkeep: North, upkeep: North]
expect: {outcomes: [paid], players: {North: {tapped: 1}}, permanents: {Old Fogey: {age: 1}}}
---
title: Revered Unicorn (1) — any way out gains the life
players:
  North: {battlefield: [{card: Revered Unicorn, age: 4}]}
script: [bounce: Revered Unicorn]
expect: {players: {North: {life: 24}}}
---
title: Revered Unicorn (2) — the unpaid counter counts
players:
  North: {battlefield: [{card: Revered Unicorn, age: 1}, 2 Plains]}
script: [upkeep: North, decline: Revered Unicorn]
expect: {players: {North: {life: 22}}}
---
title: Ronom Hulk (1) — a snow Aura falls off
players:
  North: {battlefield: [Ronom Hulk, {card: Glacial Plating, attached_to: Ronom Hulk}, Forest]}
expect: {players: {North: {graveyard: [Glacial Plating]}}}
---
title: Royal Decree (1) — a Swamp Mountain hurts once
players:
  North: {battlefield: [Badlands]}
  South: {battlefield: [Royal Decree]}
script: [upkeep: North, mana: [Badlands]]
expect: {players: {North: {life: 19}}}
---
title: Survivor of the Unseen (1) — a card goes back even when none was drawn
players:
  North: {battlefield: [Survivor of the Unseen, Spirit of the Labyrinth]}
script: [{draw: North, cards: 1}, activate: Survivor of the Unseen]
expect: {players: {North: {hand: 0, library: 40}}}
---
title: Sustaining Spirit (1) — below 1 life it does nothing
players:
  North: {life: 0, battlefield: [Sustaining Spirit, Platinum Angel]}
script: [{damage: North, amount: 3}]
expect: {players: {North: {life: -3}}}
---
title: Sustaining Spirit (2, 6) — life that is simply lost is not saved
players:
  North: {life: 4, battlefield: [Sustaining Spirit]}
script: [{life: North, change: -4}]
expect: {players: {North: {lost: true}}}
---
title: Thought Lash (1) — the library follows the enchantment
players:
  North: {library: 30, battlefield: [Thought Lash]}
script: [upkeep: North, decline: Thought Lash]
expect: {players: {North: {library: 0, exile: 30, graveyard: [Thought Lash]}}}
---
title: Thought Lash (2) — an empty library pays for no prevention
players:
  North: {library: 0, battlefield: [Thought Lash]}
script: [activate: Thought Lash]
expect: {refused: 1}
---
title: Tombstone Stairwell (2, 3) — Zombies first, each for its own graveyard's owner
players:
  North: {graveyard: [Hill Giant], battlefield: [Tombstone Stairwell, 2 Swamp]}
  South: {graveyard: [Grizzly Bears, Craw Wurm, Island]}
script: [{upkeep: North, order: [{card: Tombstone Stairwell, other: true}, Tombstone Stairwell]}]
expect: {players: {North: {controls: {Tombspawn: 1}}, South: {controls: {Tombspawn: 2}}}}
---
title: Tombstone Stairwell (2, 4) — the upkeep first and unpaid, and no Zombie comes
players:
  North: {graveyard: [Hill Giant], battlefield: [Tombstone Stairwell]}
script: [{upkeep: North, order: [Tombstone Stairwell, {card: Tombstone Stairwell, other: true}]}]
expect: {outcomes: [unpayable], players: {North: {controls: {Tombspawn: 0}}}}
---
title: Tombstone Stairwell (6) — a newer world pushes it out
players:
  North: {battlefield: [{card: Tombstone Stairwell, id: old}]}
  South:
script: [{enter: {card: Tombstone Stairwell, id: new}, for: South}]
expect: {permanents: {old: gone, new: {controller: South}}}
---
title: Wave of Terror (1, 2) — one counter kills a mana value of one, not of nothing or two
players:
  North: {battlefield: [Wave of Terror, Swamp]}
  South: {battlefield: [Ornithopter, Savannah Lions, Grizzly Bears]}
script: [upkeep: North, until: draw]
expect: {players: {South: {graveyard: [Savannah Lions]}}}
---
title: Wave of Terror (1) — with its counter taken off, it reaches a mana value of nothing
players:
  North: {battlefield: [Wave of Terror, Swamp]}
  South: {battlefield: [Ornithopter, Savannah Lions]}
script: [upkeep: North, pay: Wave of Terror, {counters: Wave of Terror, remove: {age: 1}}, until: draw]
expect: {players: {South: {graveyard: [Ornithopter]}}}
---
title: Wave of Terror (3) — unpaid, it never sees the draw step
players:
  North: {battlefield: [Wave of Terror]}
  South: {battlefield: [Savannah Lions]}
script: [upkeep: North, until: draw]
expect: {outcomes: [unpayable], players: {South: {graveyard: 0}}}
