# A section is its title, and then one paragraph a line.

missed-title = A forgotten cumulative upkeep
missed-first =
    In short
    Forgetting does not sacrifice the permanent by itself. Tournament policy dropped that default in January 2019.
    Either the trigger goes on the stack late, and resolves as ever with one age counter and the choice to pay, or it is skipped, with no counter, payment or sacrifice.
    At an event, stop and call a judge. Skipping your own trigger on purpose can be cheating.
missed-kitchen =
    At a kitchen table
    No document governs this, so agree among yourselves. We suggest resolving it now if little has happened since, and otherwise letting it go.
missed-regular =
    At a Regular event (Judging at Regular)
    The judge puts a forgotten trigger on the stack, unless that would upset the game too much, as when players have since made real decisions that relied on its absence. An ability with a "may" counts as declined.
    Our reading: it is unsettled which of these applies. The rule says that you may pay, yet the age counter is not optional. We found no official ruling, so the judge decides.
missed-competitive =
    At a Competitive or Professional event (Infraction Procedure Guide, 2.1)
    The trigger is missed once you do something that could only follow it, without having acknowledged it. Passing priority or casting an instant is not enough. In our reading, drawing for the turn is.
    Your opponent picks whether it goes on the stack. If it does, your choices are limited to objects that you could have chosen at the proper time.
    If the miss lies further back than the present phase of the turn before, play simply goes on. In our reading, older upkeeps are never made up.
    As a rule there is no penalty. You get a Warning if the trigger normally works against its controller and the card is your own. Opponents have no duty to remind you.
    Once you have acknowledged the trigger, any slip is a Game Rule Violation instead. In our reading that covers adding the counter and forgetting the cost.
missed-devices =
    This program at an event (Tournament Rules, 2.12)
    A device used in a match must be in everyone's view and give no real strategic advice, and the Head Judge may ban it.
    Our reading: showing counters and costs is fine, while a plan or a forecast probably is not. Ask the Head Judge before you rely on reminders.
missed-sources =
    Sources
    The Infraction Procedure Guide and Judging at Regular of 2024-09-23, and the Tournament Rules of 2025-11-10. None of them names cumulative upkeep. Later editions may exist: https://wpn.wizards.com/en/rules-documents
