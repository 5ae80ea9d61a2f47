## What a step names

script-no-permanent = No permanent on the battlefield is called “{ $name }”.
script-no-trigger = “{ $name }” has no such trigger at this point.
script-not-missed = No trigger of “{ $name }” was missed, so none can go on the stack late.
script-no-upkeep = No such cumulative upkeep of “{ $name }” is on the stack.
script-nothing-to-pay = There is nothing to pay for “{ $name }”: its cumulative upkeep did nothing.
script-no-replacement = “{ $name }” has no replacement effect that applies to this age counter.
script-not-executed = This step needs { $form ->
    [mana] a mana ability
    [trigger] a trigger
   *[activated] an activated ability
    } of { $card } that is not executed. { script-report }
script-in-doubt = { $error } But { $cause ->
    [unseen] { $card } depends on something unseen, so that part is not executed. Say what it makes, with “makes”.
    [counters] { $card } has no counters listed, so its mana ability is not executed. List any that it has.
   *[other] { $card } has text that is not executed, and could change that. { script-report }
    }
script-report = { $verb ->
    [none] Report what it does with table actions.
   *[other] Report what it does with the table action “{ $verb }”.
    }

## Paying

script-no-source = “{ $name }” can't be tapped for that mana: { $needed } named, { $available } available.
script-using-count = “using” gives { $given } { $given ->
    [one] choice
   *[other] choices
    } for { $needed } age { $needed ->
    [one] counter
   *[other] counters
    }, which is not what this cost asks for. It is paid whole, with its choices made for each counter.
script-cannot-use = “{ $name }” can't be used to pay this cost.
script-used-twice = “{ $name }” is chosen more often than it can be.

## Answers left over

script-unused-flips = “flips” gives { $count } more { $count ->
    [one] result
   *[other] results
    } than there were coins.
script-unused-answer = The answer “{ $answer }” was never used: it was not a legal answer to any question.

## The turn

script-no-turn = No turn has begun. Start one with an “upkeep” step.
script-step-passed = This turn is already past its { $until ->
    [draw] draw step
    [main] main phase
   *[end] end step
    }.
