## How the history names a command

tracker-did-open = The table opens
tracker-did-upkeep = { $player }'s upkeep
tracker-did-main-phase = On to the main phase
tracker-did-end-turn = On to the end step
tracker-did-pay = { $player } pays for { $card }
tracker-did-pay-all = { $player } pays for everything
tracker-did-let-go = { $player } lets { $card } go
tracker-did-follow-advice = { $player } follows the advice
tracker-did-resolve = An ability of { $card } resolves
tracker-did-order = { $player } changes the order
tracker-did-answer = { $player } chooses
tracker-did-flip = The tracker flips
tracker-did-add = { $player } adds { $card }
tracker-did-value = A new value for { $card }
tracker-did-seat = New settings for { $player }
tracker-did-advice-on = Advice is allowed
tracker-did-advice-off = No-advice mode is on
tracker-did-undo = Undone: { $what }
tracker-did-redo = Redone: { $what }
tracker-did-nothing = Nothing changes.
tracker-did-ask-afresh = An update has changed the open question, so it starts again

## The board

tracker-turn = { $step ->
    [before] Before the first upkeep
    [upkeep] { $player }'s upkeep
    [skipped] { $player } skips their upkeep
    [draw] { $player }'s draw step
    [main] { $player }'s main phase
    [end] { $player }'s end step
    [cleanup] { $player }'s cleanup step
   *[turn] { $player }'s turn
    }
tracker-won = { $player } wins
tracker-drawn = The game is a draw
tracker-waits-upkeep = This comes first. Then it is { $player }'s upkeep.
tracker-waits-card = This comes first. Then { $card } is added.
tracker-nothing = nothing
tracker-gone = It has left the battlefield, so nothing is due.
tracker-short = Can't be paid: { $reason }.
tracker-fatal = Paying this loses the game.
tracker-costs-life = { $player } loses { $life } life.
tracker-with = With { $means }
tracker-life = { $life } life
tracker-phased-out = phased out
tracker-attached = on { $host }
tracker-makes = makes { $mana }
tracker-owned = owned by { $player }

## Answers

tracker-pay = Pay
tracker-pay-with = Pay with { $means }
tracker-decline = Don't pay
tracker-flip-won = Won
tracker-flip-lost = Lost
tracker-yes = Yes
tracker-no = No
tracker-none = None

## Comments in an exported file

tracker-export-stack = Floating mana, and other abilities on the stack, are not in this file.
tracker-export-upkeeps = The additional upkeeps that are still to come are not in this file.
tracker-export-effect = An effect on { $card } is not in this file.

## Refusals

tracker-names = Each player needs a name of their own.
tracker-no-table = There is no such table. It may have been deleted.
tracker-stale = Someone else acted first, so this was not done.
tracker-request-used = This request id was already used for another command.
tracker-no-undo = There is nothing to undo.
tracker-no-redo = There is nothing to redo.
tracker-no-advice = This table is in no-advice mode.
tracker-not-their-upkeep = Advice can be followed only while { $player }'s upkeep is under way.
tracker-nothing-due = Nothing on the stack is due.
tracker-order-fixed = The triggers are already on the stack. Undo to change their order.
tracker-no-coin = No coin is waiting to be flipped.
tracker-step-past = That step is not ahead in this turn.
tracker-waiting = { $card } is waiting to be added. Deal with the stack first.
tracker-chosen = “{ $text }” is neither a colour nor a basic land type.
tracker-mana-type = “{ $text }” can't be added to a pool: use W, U, B, R, G and C.
tracker-card-gone = This table holds { $name }, which is no longer in the card index. Import it again with “upkeep cards import”.
tracker-store-newer = These tables were saved by a newer version (format { $found }; this one reads format { $known }). The file was left untouched. Update the program, or pick another folder with --data.
tracker-store-damaged = This file is damaged, or is not a store of tables. It was left untouched. Restore a copy, move it away, or pick another folder with --data.
tracker-store-unusable = The tables can't be read or saved here: { $cause }.
