# The rulings that no test plays, by card and place in rulings.json, under the reason why.
Combat is not played.:
  Cover of Winter: [1, 2, 3, 4]
  Elephant Grass: [1]
  Volunteer Reserves: [1, 2, 3, 5]
  Platinum Emperion: [7]
Casting spells and playing cards are not played.:
  Brand of Ill Omen: [1]
  Juju Bubble: [1]
  Solemnity: [1, 4]
Infect and wither are not executed.:
  Melira, Sylvok Outcast: [2, 3]
  Solemnity: [2, 3]
  Vizier of Remedies: [2, 4]
No supported card that Balduvian Shaman can target has a colour word.:
  Balduvian Shaman: [1, 4]
No supported effect changes a land type in a card's text, or a name.:
  Naked Singularity: [2]
  Reality Twist: [1]
  Tombstone Stairwell: [5]
No supported ability triggers in the untap step.:
  Eon Hub: [3]
No supported flip is without a winner, or made by two players at once.:
  Karplusan Minotaur: [2]
  Krark's Thumb: [1]
No supported ability triggers on damage, sets or exchanges life totals, or swaps a life gain for another event.:
  Platinum Emperion: [1, 2, 3, 5, 6]
No supported ability lets an opponent of its controller choose between a sacrifice and something else.:
  Sigarda, Host of Herons: [2]
No supported replacement effect puts counters instead of something else.:
  Solemnity: [5]
Cards enter one at a time, as table actions.:
  Solemnity: [6]
No supported triggered ability has modes, or is linked to an exiled card.:
  Strionic Resonator: [2, 4, 5]
