# What docs/readings.md promises, case by case.
title: Doubling Season doubles Aboroth's four counters
players:
  North: {battlefield: [{card: Aboroth, age: 2}, Doubling Season]}
expect: {permanents: {Aboroth: {age: 4, counters: {"-1/-1": 8}}}, cites: ["118.11"]}
---
title: Vizier of Remedies takes off one in all
players:
  North: {battlefield: [{card: Aboroth, age: 3}, Vizier of Remedies]}
expect: {permanents: {Aboroth: {age: 4, counters: {"-1/-1": 3}}}, cites: ["118.11"]}
---
title: Winding Constrictor adds one in all
players:
  North: {battlefield: [{card: Aboroth, age: 2}, Winding Constrictor]}
expect: {permanents: {Aboroth: {age: 4, counters: {"-1/-1": 5}}}, cites: ["118.11"]}
---
title: Each recipient has an event of its own
players:
  North: {battlefield: [{card: Sheltering Ancient, age: 2}]}
  South: {battlefield: [Hardened Scales, Grizzly Bears, Hill Giant]}
script: [upkeep: North, {pay: Sheltering Ancient, using: [2 Grizzly Bears, Hill Giant]}]
expect: {permanents: {Grizzly Bears: {counters: {"+1/+1": 3}}, Hill Giant: {counters: {"+1/+1": 2}}}}
---
title: An opponent's Parallel Lives doubles the Survivors
players:
  North: {battlefield: [{card: Varchild's War-Riders, age: 1}]}
  South: {battlefield: [Parallel Lives]}
expect: {players: {South: {controls: {Survivor Token: 4}}}, cites: ["118.11"]}
---
title: The payer puts the counters, so the recipient's Vorinclex halves them
players:
  North: {battlefield: [{card: Sheltering Ancient, age: 4}]}
  South: {battlefield: ["Vorinclex, Monstrous Raider"]}
expect: {permanents: {"Vorinclex, Monstrous Raider": {counters: {"+1/+1": 2}}}}
---
title: A reported Aura with nothing to enchant goes to the graveyard
players:
  North:
script: [enter: Mana Chains]
expect: {players: {North: {graveyard: [Mana Chains]}}}
---
title: The end of the game leaves the board alone, and what is on the stack never resolves
players:
  North: {battlefield: [Morinfen]}
script: [upkeep: North, concede: North]
expect: {outcomes: [countered], players: {North: {lost: true}}, permanents: {Morinfen: {age: 0}}}
---
title: There is nothing to pay for a permanent that has gone
players:
  North: {battlefield: [Morinfen]}
script: [upkeep: North, destroy: Morinfen, pay: Morinfen]
expect: {refused: 3}
---
title: Under the rules of 2009 there is
rules: 2009
players:
  North: {battlefield: [{card: Morinfen, age: 2}]}
script: [upkeep: North, destroy: Morinfen, pay: Morinfen]
expect: {players: {North: {life: 18}}}
---
title: With Krark's Thumb a script may give only the results that count
players:
  North: {battlefield: [{card: Karplusan Minotaur, age: 1}, Krark's Thumb, Chance Encounter]}
script: [upkeep: North, {pay: Karplusan Minotaur, flips: [win, lose], choose: [South, South]}]
expect: {permanents: {Chance Encounter: {counters: {luck: 1}}}}
---
title: Blanket prevention goes first, and a shield is saved for later
players:
  North: {battlefield: [Glacial Chasm, Thought Lash]}
script:
  - activate: Thought Lash
  - resolve: all
  - {damage: North, amount: 1}
  - destroy: Glacial Chasm
  - {damage: North, amount: 1}
expect: {players: {North: {life: 20}}}
---
title: A planeswalker whose loyalty nobody gave stays
players:
  North: {battlefield: [Jace Beleren]}
expect: {players: {North: {controls: {Jace Beleren: 1}}}}
---
title: The old editions have today's legend rule
rules: 2006
players:
  North: {battlefield: [Morinfen]}
  South: {battlefield: [Morinfen]}
expect: {players: {North: {controls: {Morinfen: 1}}, South: {controls: {Morinfen: 1}}}}
---
title: A reported spell may use mana that is only for some spells
players:
  North: {battlefield: [Mishra's Workshop]}
script: [spend: "{3}"]
expect: {players: {North: {tapped: 1}}}
---
title: Left open, a payment is not made when City of Brass would then be fatal
players:
  North: {life: 1, battlefield: [Mystic Remora, City of Brass]}
expect: {outcomes: [declined], players: {North: {lost: false}}}
---
title: Floating mana is spent before any is taken on trust
players:
  North: {untracked: [mana], battlefield: [{card: Mystic Remora, age: 4}]}
script: [upkeep: North, add_mana: "{B}{B}", pay: Mystic Remora]
expect: {outcomes: [paid], players: {North: {pool: {}}}}
---
title: A blinked Aura with nothing to enchant stays in exile
players:
  North: {battlefield: [{card: Mystic Might, owner: South, attached_to: Island}, Island]}
  South:
script: [blink: Mystic Might]
expect: {players: {South: {exile: [Mystic Might]}}}
---
title: Coldsteel Heart with no chosen colour makes colourless mana
players:
  North: {battlefield: [Coldsteel Heart]}
script: [upkeep: North, mana: [Coldsteel Heart]]
expect: {players: {North: {pool: {C: 1}}}}
---
title: A listed Tombspawn goes with the Stairwell
players:
  North: {battlefield: [Tombstone Stairwell, {card: Tombspawn, token: true}]}
script: [destroy: Tombstone Stairwell]
expect: {permanents: {Tombspawn: gone}}
