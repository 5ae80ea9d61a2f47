title: A Pact is paid after everything else, and the Remora's mana is chosen to spare it
players:
  North: {owes: [Slaughter Pact], battlefield: [Mystic Remora, Swamp, 3 Island]}
expect: {outcomes: [paid], players: {North: {lost: false, tapped: 4}}}
---
title: A Remora is paid where the Pact is lost anyway
players:
  North: {owes: [Pact of Negation], battlefield: [Mystic Remora, 2 Island]}
expect: {outcomes: [paid], players: {North: {lost: true}}}
---
title: Of two upkeeps, the one that leaves the Pact payable is paid
players:
  North:
    owes: [Slaughter Pact]
    battlefield: [{card: Mystic Remora, age: 2}, Elephant Grass, 4 Swamp]
expect: {outcomes: [declined, paid], players: {North: {lost: false}}}
---
title: Sol Ring's toll is paid for the Pact's sake, and the Remora's is not
players:
  North: {owes: [Slaughter Pact], battlefield: [{card: Mystic Remora, age: 1}, Sol Ring, 2 Swamp]}
  South: {battlefield: ["Kataki, War's Wage"]}
expect: {outcomes: [declined], players: {North: {lost: false, controls: {Sol Ring: 1}}}}
---
title: Platinum Angel makes a Pact no reason to let the Remora go
players:
  North: {owes: [Slaughter Pact], battlefield: [Mystic Remora, Platinum Angel, 3 Swamp]}
expect: {outcomes: [paid], players: {North: {lost: false}}}
---
title: A debt that is typed in costs life, and is owed once
players:
  North: {owes: [{card: Rent, cost: "{2}{B}", else: {life: -3}}], battlefield: [3 Swamp]}
script: [upkeep: North, decline: Rent, upkeep: North]
expect: {players: {North: {life: 17, tapped: 0}}}
---
title: A Pact that is cast in South's turn is due in North's next upkeep
players: {North: {}, South: {}}
script: [upkeep: South, {owe: Summoner's Pact, by: North}, upkeep: North]
expect: {players: {North: {lost: true}}, cites: [104.3e]}
---
title: A stifled Pact asks for nothing
players:
  North: {owes: [Pact of Negation]}
script: [upkeep: North, stifle: Pact of Negation, upkeep: North]
expect: {players: {North: {lost: false}}}
---
title: A second pay step for the Owl Keeper pays the Tabernacle
players:
  North: {battlefield: [Jötun Owl Keeper, 2 Plains]}
  South: {battlefield: [The Tabernacle at Pendrell Vale]}
script: [upkeep: North, pay: Jötun Owl Keeper, pay: Jötun Owl Keeper]
expect: {players: {North: {tapped: 2, controls: {Jötun Owl Keeper: 1}}}}
---
title: Echo is due again under a new controller
players:
  North: {battlefield: [Albino Troll]}
  South: {}
script: [{give: Albino Troll, to: South}, upkeep: South]
expect: {permanents: {Albino Troll: gone}}
---
title: Vanishing takes the permanent with its last counter
players:
  North: {battlefield: [{card: Calciderm, counters: {time: 1}}]}
expect: {permanents: {Calciderm: gone}}
---
title: The card to discard is named as for a cumulative upkeep
players:
  North: {hand: [Island, Forest], battlefield: [Solitary Confinement]}
script: [upkeep: North, {pay: Solitary Confinement, using: [Forest]}]
expect: {players: {North: {graveyard: [Forest]}}}
---
title: Braid of Fire's mana is gone before an added beginning phase
players:
  North: {battlefield: [Braid of Fire]}
script: [upkeep: North, {extra_upkeep: North, count: 1}, until: draw, upkeep: North]
expect: {outcomes: [paid, paid], players: {North: {pool: {R: 2}, hand: 1}}}
---
title: Nobody gets an additional upkeep in another player's turn (500.10a)
players: {North: {}, South: {}}
script: [upkeep: North, extra_upkeep: South]
expect: {refused: 2}
