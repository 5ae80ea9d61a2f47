## The scripts fill in these messages' variables, so none may choose a plural.

page-product = Cumulative Upkeep
page-pages = Pages
page-nav-table = Table
page-nav-ask = Ask
page-nav-deck = Deck
page-language = Language
page-theme = Light or dark
page-needs-script = This page needs JavaScript.
page-notice = Unofficial fan content. Not approved or endorsed by Wizards of the Coast.
page-close = Close
page-cancel = Cancel
page-save = Save
page-confirm = Confirm
page-working = Working…
page-unreachable = The server can't be reached.
page-rule = rule { $rule }
page-more-of = More: { $what }
page-less-of = Less: { $what }
page-remove-of = Remove { $what }

## Mana symbols, for screen readers

page-mana-W = white
page-mana-U = blue
page-mana-B = black
page-mana-R = red
page-mana-G = green
page-mana-C = colourless
page-mana-S = snow
page-mana-T = tap
page-mana-P = 2 life
page-mana-generic = { $amount } generic
page-mana-or = or

## The first page

page-headline = Never miscount an upkeep.
page-lede = Every phone at the table sees the age counters, what is due, and the rule behind it.
page-new-table = New table
page-players = Players, in turn order
page-player-nth = Player { $nth }
page-seat-names = North, South, East, West, Northeast, Southwest
page-add-player = Add a player
page-starting-life = Starting life
page-no-advice = No-advice mode
page-no-advice-short = No advice
page-no-advice-hint = For events that forbid strategic help from devices.
page-start = Open the table
page-import = Open a scenario file as a table
page-recent = Tables on this device
page-gone = This table does not exist
page-gone-hint = It was deleted, or the link is incomplete.

## A table

page-undo = Undo
page-redo = Redo
page-menu = Menu
page-offline = No connection. Trying again…
page-who = Which seat is yours?
page-everyone = We share this device
page-you = you
page-out = out
page-life = Life
page-life-of = { $player }'s life
page-seat-of = Actions and settings for { $player }
page-pool = Floating
page-add = Add a permanent
page-age = age
page-due-now = Due now
page-due-next = Next
page-due-then = Then
page-due-total = Next upkeep, in all
page-what-now = What happens now
page-my-upkeep = My upkeep
page-upkeep-of = { $player }'s upkeep
page-end-turn = End turn
page-main-phase = Go to the main phase
page-why = Why?
page-pay = Pay
page-pay-all = Pay all
page-pay-first = Pay the first
page-let-go = Let it go
page-let-first-go = Let the first go
page-decline = Don't pay
page-resolve = Resolve
page-resolve-all = Resolve all
page-decides = { $player } decides
page-in-doubt = In doubt: { $cards }
page-earlier = Move up: { $what }
page-options-of = More for { $what }
page-pay-by-hand = Choose how to pay
page-stifle = It is countered
page-copy = It is copied
page-miss = It was forgotten
page-flip = Flip for me
page-or-card = Or name the card

## Adding a permanent

page-add-for = Add for { $player }
page-search = Card name
page-search-hint = A few letters, in any language
page-no-match = No permanent has such a name.
page-from-deck = From the deck list
page-paste-deck = Paste a deck list
page-deck-private = It stays on this device. Other players don't see it.
page-homemade = A home-made card
page-card-type = Type
page-card-size = Power/toughness
page-card-text = Text
page-just-entered = Just entered
page-already-there = Already there
page-age-counters = Age counters
page-copies = Copies
page-own-turn = It is { $player }'s turn by now
page-attached-to = Attached to
page-untracked-host = Something that is not tracked
page-chosen = Chosen as it entered
page-copy-of = It is a copy of
page-echo = Its echo is still due
page-makes = The colours that it makes
page-add-it = Add

## A permanent

page-destroy = Destroy
page-sacrifice = Sacrifice
page-exile = Exile
page-bounce = To hand
page-blink = Blink
page-phase-out = Phase out
page-tap = Tap
page-untap = Untap
page-give = Give to { $player }
page-activate = Activate
page-coming = The coming turns
page-other-counters = Other counters
page-more = More
page-damage = Damage
page-deal = Deal
page-unpreventable = It can't be prevented
page-value = Its worth to you, for advice

## A seat

page-track-lands = Track lands
page-track-lands-hint = Add your lands and mana sources, and payments are checked.
page-track-creatures = Track creatures
page-track-creatures-hint = Only the creatures that you add will count.
page-set-life = Set
page-mana = Mana
page-add-mana = Add
page-spend = Spend
page-draw = Draw a card
page-discard = Discard a card
page-mill = Mill a card
page-proliferate = Proliferate
page-extra-turn = Extra turn
page-extra-upkeep = Extra upkeep
page-owe = Owe a Pact
page-owe-other = Any other debt
page-owe-life = Life lost if unpaid (0: the game)
page-concede = Concede
page-advice = Advice
page-advice-for = Advice for { $player }
page-advice-on-trust = Lands are not tracked, so this supposes that there is always enough mana.
page-min-life = Least life to keep
page-reserve = Mana to keep open
page-turns = Turns ahead
page-turn-nth = Turn { $nth }
page-take-order = Put the triggers in this order
page-follow-advice = Follow this advice

## The menu

page-invite = Invite the table
page-invite-hint = Anyone with this link can see and change the table.
page-invite-local = Only this computer can open this link. Start the tracker with “upkeep serve --lan” to let phones in.
page-link = The table's link
page-qr = The link as a QR code
page-history = History
page-older = Show older
page-undone = undone
page-forgot = We forgot a trigger
page-forgot-hint = If nobody has started that upkeep here, start it now. Then deal with each trigger, or mark it as forgotten.
page-late = Put it on the stack now
page-change-seat = Change seat
page-the-rule = The rule
page-export = Export as a scenario
page-delete = Delete the table
page-delete-hint = The table and its history are erased for everyone. This can't be undone.

## Ask

page-ask-title = What happens here?
page-ask-lede = Lay out a board, and read what happens, rule by rule.
page-build = Build a board
page-paste = Paste a scenario
page-scenario = Scenario, in YAML or JSON
page-example = Start from an example
page-upload = Choose a file
page-worth = Worth
page-explain = Explain
page-plan = Plan
page-plan-options = What a plan must respect
page-not-executed = For the players to see to

## Deck

page-deck-title = How long does it last?
page-deck-lede = Your deck plays thousands of games, to see how many upkeeps it can pay.
page-deck-list = Deck list
page-deck-card = Only this card (it need not be in the deck)
page-cast-turn = Cast on turn
page-earliest = earliest
page-on-the-draw = On the draw
page-forecast = Forecast
page-chart-x = Upkeeps paid
page-chart-y = Once it is played, how often it lasts this long
page-figures = { $card }, in figures
page-column-upkeep = Upkeep
page-column-cost = Cost
page-column-paid = Paid
page-assumptions = Assumptions
