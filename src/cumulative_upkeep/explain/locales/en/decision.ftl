## Questions

decision-for = { $card }: { $text }
decision-exactly = { $most ->
    [1] Choose one.
   *[other] Choose { $most } in all.
    }
decision-between = Choose from { $least } to { $most }.
decision-pay-upkeep = Pay the cumulative upkeep? The whole cost: { $cost }.
decision-pay = Pay this cost? { $cost }.
decision-pay-how = How do you pay this cost? { $cost }.
decision-unpayable = This cost can't be paid: { $cost } ({ $reason }).
decision-flip = { $count ->
    [one] Flip a coin. Did you win the flip?
   *[other] Flip { $count } coins. How many did you win?
    }
decision-may = { $text }. Do you?
decision-mode = { $text }. Which mode, counting from the first?

## Options

decision-tapped = tapped
decision-card-in = { $card } ({ $zone ->
    [hand] hand
    [library] library
    [graveyard] graveyard
   *[exile] exile
    }, { $player })

## Answers that a script left open

decision-assumed = asked “{ $question }”, { $player } answers: { $answer }
decision-assumed-pays = { $player } pays
decision-assumed-declines = { $player } doesn't pay
decision-assumed-sources = { $player } pays with the following mana
decision-assumed-chance = the seed stands in for chance
decision-assumed-order = { $player } picks the following order
decision-assumed-does = { $player } chooses to do so
decision-assumed-does-not = { $player } chooses not to

## What a question is about

decision-about-may = Use this ability?
decision-about-bonus-mana = Add the extra mana?
decision-about-new-targets = Choose new targets for the copy?
decision-about-target = What is the target?
decision-about-chooser = Which opponent makes the choice?
decision-about-mode = Which mode?
decision-about-x = What is X?
decision-about-attach = What does it enchant?
decision-about-keep-legend = Which legendary permanent stays?
decision-about-keep-coin = Which flip counts?
decision-about-color = Which colour?
decision-about-old-color = Which colour word is replaced?
decision-about-new-color = Which colour word replaces it?
decision-about-land-type = Which land type?
decision-about-search = Which card do you find?
decision-about-shield-source = Which source's damage is prevented?
decision-about-put-back = Which card goes on top of your library?
decision-about-return = What returns to its owner's hand?
decision-about-sacrifice = What do you sacrifice?
decision-about-discard = What do you discard?
decision-about-exile = What do you exile?
decision-about-divide = How is it divided among targets?
decision-about-cost-option = Which way do you pay for each age counter?
decision-about-put-counters = Where do the counters go?
decision-about-remove-from = Where do the counters come from?
decision-about-counter-kind = Which counters?
decision-about-gain-control = What do you gain control of?
decision-about-gain-life = Which opponent gains the life?
decision-about-create-tokens = Which opponent creates the tokens?
decision-about-graveyard = From whose graveyard?
decision-about-bottom = Which cards go to the bottom of the library?
decision-about-triggers = In which order do your triggers resolve?
decision-about-replacements = In which order do the replacement effects apply?
decision-about-library = In which order do the cards go back, top first?
decision-about-upkeep = Pay the cumulative upkeep?
decision-about-ability = How do you pay for the ability?
decision-about-effect = Pay the cost?
decision-about-spell = How do you pay for the spell?
decision-about-coin = How did the flip go?
decision-about-shuffle = Shuffle your library.
