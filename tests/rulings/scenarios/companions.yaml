# Rulings on the cards that change how a cumulative upkeep goes.
title: Doubling Season (1) — a battle's defence is doubled
players:
  North: {battlefield: [Doubling Season]}
script: [enter: {card: Invasion of Zendikar, id: battle, counters: {defense: 3}}]
expect: {permanents: {battle: {counters: {defense: 6}}}}
---
title: Doubling Season (2) — so are the counters that a land brings along
players:
  North: {battlefield: [Doubling Season]}
script: [enter: Gemstone Mine]
expect: {permanents: {Gemstone Mine: {counters: {mining: 6}}}}
---
title: Doubling Season (3) — the extra Zombies are the Stairwell's too, and end with the turn
players:
  North: {graveyard: [Hill Giant], battlefield: [Doubling Season, Blood Artist]}
  South: {battlefield: [Tombstone Stairwell]}
script: [upkeep: North, {until: end, choose: [South, South]}]
expect: {players: {North: {life: 22, controls: {Tombspawn: 0}}, South: {life: 18}}}
---
title: Doubling Season (4) — three of them make one counter eight
players:
  North: {battlefield: [Morinfen, 3 Doubling Season]}
expect: {players: {North: {life: 12}}, permanents: {Morinfen: {age: 8}}}
---
title: Doubling Season (5) — a planeswalker's first loyalty is doubled
players:
  North: {battlefield: [Doubling Season]}
script: [enter: {card: Jace Beleren, counters: {loyalty: 3}}]
expect: {permanents: {Jace Beleren: {counters: {loyalty: 6}}}}
---
title: Eon Hub (1, 2) — from untap to draw, with no trigger between
players:
  North: {battlefield: [Eon Hub, {card: Morinfen, age: 2}, Phyrexian Arena]}
script: [upkeep: North, until: draw]
expect: {outcomes: [], players: {North: {life: 20, hand: 1}}, permanents: {Morinfen: {age: 2}}}
---
title: Hardened Scales (1) — two of them add two
players:
  North: {battlefield: [Sheltering Ancient]}
  South: {battlefield: [Grizzly Bears, 2 Hardened Scales]}
expect: {permanents: {Grizzly Bears: {counters: {"+1/+1": 3}}}}
---
title: Hardened Scales (2) — it adds to what a creature enters with
players:
  North: {battlefield: [Hardened Scales]}
script: [enter: {card: Grizzly Bears, counters: {"+1/+1": 2}}]
expect: {permanents: {Grizzly Bears: {counters: {"+1/+1": 3}}}}
---
title: Melira, Sylvok Outcast (1) — planeswalkers lose loyalty as ever
players:
  North: {battlefield: ["Melira, Sylvok Outcast", {card: Jace Beleren, counters: {loyalty: 3}}]}
script: [{damage: Jace Beleren, amount: 2}]
expect: {permanents: {Jace Beleren: {counters: {loyalty: 1}}}}
---
title: Melira, Sylvok Outcast (4) — old counters stay
players:
  North: {battlefield: [{card: Aboroth, age: 2, counters: {"-1/-1": 3}}]}
script: [enter: "Melira, Sylvok Outcast"]
expect: {permanents: {Aboroth: {power: 6}}}
---
title: Paradox Haze (1, 3) — the enchanted player pays twice before drawing
players:
  North:
  South: {battlefield: [Morinfen]}
script: [enter: {card: Paradox Haze, attached_to: South}, upkeep: South, until: draw]
expect: {outcomes: [paid, paid], players: {South: {life: 17, hand: 1}}}
---
title: Paradox Haze (2) — two of them make three upkeeps, not four
players:
  North: {battlefield: [Morinfen, {card: Paradox Haze, count: 2, attached_to: North}]}
script: [upkeep: North, until: draw]
expect: {outcomes: [paid, paid, paid], players: {North: {life: 14, hand: 1}}}
---
title: Paradox Haze (4) — echo is due once, and the cumulative upkeep twice
players:
  North: {battlefield: [{card: Paradox Haze, attached_to: North}, 8 Forest]}
script: [enter: Old Fogey, phase_out: Old Fogey, upkeep: North, until: draw]
expect: {outcomes: [paid, paid], players: {North: {tapped: 5}}}
---
title: Paradox Haze (5) — a skipped upkeep has no second
players:
  North: {battlefield: [Morinfen, Eon Hub, {card: Paradox Haze, attached_to: North}]}
script: [upkeep: North, until: draw]
expect: {outcomes: [], players: {North: {life: 20}}}
---
title: Rest in Peace (1) — it exiles itself
players:
  North: {battlefield: [Rest in Peace]}
script: [destroy: Rest in Peace]
expect: {players: {North: {exile: [Rest in Peace], graveyard: 0}}}
---
title: Rest in Peace (2) — a card that ends in exile was still discarded
players:
  North: {hand: [Island], battlefield: [Vexing Sphinx, Rest in Peace]}
expect: {outcomes: [paid], players: {North: {exile: [Island], graveyard: 0}}}
---
title: Rest in Peace (3) — nothing dies
players:
  North: {battlefield: [{card: Arctic Nishoba, age: 3}, Rest in Peace]}
expect: {outcomes: [unpayable], players: {North: {life: 20, exile: [Arctic Nishoba]}}}
---
title: Sigarda, Host of Herons (1) — an opponent's Dystopia takes nothing
players:
  North: {battlefield: ["Sigarda, Host of Herons", Grizzly Bears]}
  South: {battlefield: [Dystopia]}
expect: {players: {North: {graveyard: 0}}}
---
title: Sigarda, Host of Herons (3) — lethal damage is no sacrifice
players:
  North: {battlefield: [{card: Heart of Bogardan, age: 1}]}
  South: {battlefield: ["Sigarda, Host of Herons", Grizzly Bears]}
script: [upkeep: North, {decline: Heart of Bogardan, choose: [South]}]
expect: {players: {South: {graveyard: [Grizzly Bears]}}}
---
title: Sigarda, Host of Herons (3) — nor is the legend rule
players:
  North: {battlefield: ["Sigarda, Host of Herons", Morinfen]}
  South: {battlefield: [{card: Morinfen, id: gift}]}
script: [{give: gift, to: North}]
expect: {players: {North: {controls: {Morinfen: 1}}}}
---
title: Solemnity (7) — a cost of counters can't be paid
players:
  North: {battlefield: [{card: Aboroth, age: 1}, Solemnity]}
expect: {outcomes: [unpayable], permanents: {Aboroth: gone}}
---
title: Solemnity (8, 10) — the old counters stay, and are paid for
players:
  North: {battlefield: [{card: Morinfen, age: 3}]}
script: [enter: Solemnity, upkeep: North]
expect: {outcomes: [paid], players: {North: {life: 17}}, permanents: {Morinfen: {age: 3}}}
---
title: Solemnity (9) — a land enters without its counters
players:
  North: {battlefield: [Solemnity]}
script: [enter: Gemstone Mine]
expect: {permanents: {Gemstone Mine: {counters: {mining: 0}}}}
---
title: Solemnity (10) — with no counter, no land is needed
players:
  North: {battlefield: [Firestorm Hellkite, Solemnity]}
expect: {outcomes: [paid], permanents: {Firestorm Hellkite: {age: 0}}}
---
title: Strionic Resonator (1) — the copy and the original are decided apart
players:
  North: {battlefield: [Morinfen, Strionic Resonator, 2 Swamp]}
script: [upkeep: North, activate: Strionic Resonator, resolve: 1, pay: Morinfen, decline: Morinfen]
expect: {outcomes: [paid, declined], players: {North: {life: 19}}}
---
title: Strionic Resonator (6, 7) — the copy ages the same permanent, and only this once
players:
  North: {battlefield: [Morinfen, Strionic Resonator, 2 Swamp]}
script: [upkeep: North, activate: Strionic Resonator, upkeep: North]
expect: {outcomes: [paid, paid, paid], players: {North: {life: 14}}, permanents: {Morinfen: {age: 3}}}
---
title: Strionic Resonator (8) — an ability that starts with "when" can be copied too
players:
  North: {battlefield: [Strionic Resonator, 2 Island]}
script: [enter: Illusions of Grandeur, activate: Strionic Resonator]
expect: {players: {North: {life: 60}}}
---
title: Vizier of Remedies (1) — two of them take off two
players:
  North: {battlefield: [{card: Aboroth, age: 2}, 2 Vizier of Remedies]}
expect: {outcomes: [paid], permanents: {Aboroth: {counters: {"-1/-1": 1}}}}
---
title: Vizier of Remedies (3) — it can't spare itself as it enters
players:
  North:
script: [enter: {card: Vizier of Remedies, counters: {"-1/-1": 1}}]
expect: {players: {North: {graveyard: [Vizier of Remedies]}}}
---
title: Vizier of Remedies (5) — it spares others as they enter
players:
  North: {battlefield: [Vizier of Remedies]}
script: [enter: {card: Hill Giant, counters: {"-1/-1": 3}}]
expect: {permanents: {Hill Giant: {toughness: 1}}}
---
title: Vorinclex, Monstrous Raider (1) — what counts is who puts the counters, not who gets them
players:
  North: {battlefield: [Sheltering Ancient, "Vorinclex, Monstrous Raider"]}
  South: {battlefield: [Grizzly Bears]}
expect: {permanents: {Sheltering Ancient: {age: 2}, Grizzly Bears: {counters: {"+1/+1": 4}}}}
---
title: Vorinclex, Monstrous Raider (2) — an entering permanent's controller puts its counters
players:
  North: {battlefield: ["Vorinclex, Monstrous Raider"]}
  South:
script: [{enter: Gemstone Mine, for: South}]
expect: {permanents: {Gemstone Mine: {counters: {mining: 1}}}}
---
title: Vorinclex, Monstrous Raider (3) — North orders South's effect too
players:
  North: {battlefield: [Morinfen, Winding Constrictor]}
  South: {battlefield: ["Vorinclex, Monstrous Raider"]}
script:
  - upkeep: North
  - {pay: Morinfen, replacements: [Winding Constrictor, "Vorinclex, Monstrous Raider"]}
expect: {permanents: {Morinfen: {age: 1}}}
---
title: Winding Constrictor (1) — an artifact enters with one more
players:
  North: {battlefield: [Winding Constrictor]}
script: [enter: {card: Sol Ring, counters: {charge: 2}}]
expect: {permanents: {Sol Ring: {counters: {charge: 3}}}}
---
title: Winding Constrictor (2) — the age counter and the cost are two instructions
players:
  North: {battlefield: [Aboroth, Winding Constrictor]}
expect: {permanents: {Aboroth: {age: 2, counters: {"-1/-1": 3}}}}
---
title: Winding Constrictor (3) — two of them add two
players:
  North: {battlefield: [Morinfen, 2 Winding Constrictor]}
expect: {permanents: {Morinfen: {age: 3}}}
---
title: Winding Constrictor (4) — one more of each kind
players:
  North: {battlefield: [Hill Giant, Winding Constrictor]}
script: [{counters: Hill Giant, add: {age: 1, "+1/+1": 2}}]
expect: {permanents: {Hill Giant: {age: 2, counters: {"+1/+1": 3}}}}
---
title: Winding Constrictor (5) — it adds nothing to its own arrival
players:
  North:
script: [enter: {card: Winding Constrictor, counters: {"+1/+1": 1}}]
expect: {permanents: {Winding Constrictor: {counters: {"+1/+1": 1}}}}
---
title: Winding Constrictor (6) — an enchantment that will be a creature counts as one
players:
  North: {battlefield: [Winding Constrictor, Opalescence]}
script: [enter: {card: Mystic Remora, age: 1}]
expect: {permanents: {Mystic Remora: {age: 2}}}
