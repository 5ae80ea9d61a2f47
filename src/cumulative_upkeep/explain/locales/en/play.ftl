play-edition = Under the rules of { $year }.
play-before = Before
play-log = What happens
play-after = After
play-ignored = Not executed, so keep in mind
play-ability = { $card }: { $text }
play-borrowed = * Today's number: this edition's own is not known.
play-life = { $life } life
play-hand = hand { $cards }
play-library = library { $cards }
play-pool = pool { $mana }
play-graveyard = Graveyard: { $cards }
play-exile = Exile: { $cards }
play-unnamed =
    { $count ->
        [one] { $count } unnamed card
       *[other] { $count } unnamed cards
    }
play-untracked = untracked: { $what }
play-unseen =
    { $what ->
        [mana] mana
        [hand] hand
        [library] library
        [graveyard] graveyard
        [creatures] creatures
       *[lands] lands
    }
play-lost = has lost
play-owes = owes { $cards }
play-attached = on { $host }
play-copy = copy of { $card }
play-owner = owned by { $owner }
play-tapped = tapped
play-phased-out = phased out
play-unread-mana = { $card } has a mana ability that was not understood, and mana was short. If it could have helped, add its mana with an “add_mana” step.
