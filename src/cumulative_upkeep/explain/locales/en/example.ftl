## The titles of the bundled examples

example-tour = Three upkeeps on a crowded board
example-white-or-blue = Each counter may be paid in another colour
example-sacrifice-twice = Two counters take two different creatures
example-two-instances = Two instances share their age counters
example-arctic-nishoba = Arctic Nishoba turns its age into life
example-braid-of-fire = Braid of Fire's cost is a gift
example-stop-paying = How does it work, and may I stop paying?
example-no-doubling = Does the cost double each turn?
example-proliferate = Can age counters be proliferated?
example-zedruu = Can I give it away in response?
example-new-controller = Does the cost start again under a new controller?
example-triggered-ability = Is it a triggered ability?
example-braid-mana-empties = Can Braid of Fire's mana wait for the main phase?
example-braid-mana-spent = When can Braid of Fire's mana be spent?
example-owl-keeper = Five payments and one failure: how many Birds?
example-power-conduit = Can removing counters make it free?
example-dearer-first = With two instances, does the order matter?
example-phasing = Does phasing out spare me the cost?
example-dark-ritual = Can a Dark Ritual in hand help to pay?
example-forgotten = I drew and forgot to pay: may I still?
example-solemnity = Solemnity keeps Glacial Chasm free
example-illusions-donated = Illusions of Grandeur, given away
example-blinked-remora = Mystic Remora, blinked in response
example-doubling-season = Doubling Season doubles the age counters
example-aboroth = Aboroth's cost, where the rules are silent
example-mana-burn = Braid of Fire burns under the rules of 2006
