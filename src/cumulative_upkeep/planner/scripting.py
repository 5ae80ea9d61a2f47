"""From what was played to the script that plays it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, cast

from ..cards import BY_NAME
from ..engine.dues import due_of
from ..engine.footprints import is_idle
from ..engine.game import Game
from ..model import action, limits
from ..model.decision import (
    UNTRACKED,
    Assume,
    Decision,
    Distribute,
    Flip,
    Number,
    Option,
    Order,
    Pay,
    Pick,
    Replacer,
    Word,
    YesNo,
)
from ..model.mana import COLOR_NAMES, Payment, Tap, by_type, pool_of, scaled
from ..model.state import CardIn, Permanent, StackItem, State
from ..script import steps
from ..script.steps import Choice, Name, SourceName, TriggerName, Using
from .line import Asked
from .verify import Done

Style = Literal["named", "spelled", "open"]
"""A payment names its sources; or also the mana spent, where the right mana must be left floating;
or neither, and leaves the runner to look ahead."""


def script_of(done: Iterable[Done], player: str, style: Style = "named") -> list[steps.Step]:
    script: list[steps.Step] = []
    implied: list[steps.Step] = []
    """Steps that any later `pay`, `upkeep` or `until` does by itself, unless they ask something."""
    for each in done:
        step = _step(each, style)
        choose, flips = tuple(_choices(each)), _flips(each.asked)
        says = bool(choose or flips)
        in_upkeep = each.before.state.turn.step in ("upkeep", "before")
        if isinstance(step, steps.ResolveStack) and not in_upkeep and not says:
            continue
        if isinstance(step, steps.ResolveStack) and not in_upkeep:
            script += implied  # `until` resolves what triggers, so the answers go with it.
            implied = []
            last = script[-1]
            script[-1] = replace(last, choose=last.choose + choose, flips=last.flips + flips)
        elif step is not None:
            step = replace(step, choose=choose, flips=flips)
            passing = isinstance(step, steps.ResolveStack | steps.Until) or (
                isinstance(step, steps.Upkeep) and step.player != player and not step.order
            )
            if isinstance(step, steps.Upkeep):
                implied = []
            elif isinstance(step, steps.Until | steps.Settle):
                implied = [s for s in implied if isinstance(s, steps.Upkeep)]
            if passing and not says:
                implied.append(step)
            else:
                script += [*implied, step]
                implied = []
    return script


def _step(done: Done, style: Style) -> steps.Step | None:
    before, turn = done.before.state, done.after.turn
    match done.action:
        case action.Begin() | action.Advance() if turn.step == "upkeep":
            own = [item for item in done.after.stack[::-1] if item.controller == turn.active]
            return steps.Upkeep(turn.active, tuple(map(_trigger, own)) if len(own) > 1 else ())
        case action.Advance():
            return steps.Until(turn.step) if turn.step in ("draw", "main", "end") else None
        case action.Enter(entry):
            return steps.Report(action.Enter(entry, turn.active))
        case action.TapForMana(_, taps):
            return steps.TapMana(_sources(before, taps))
        case action.Activate(id, nth):
            payment = next((a for _, a in done.asked if isinstance(a, Payment)), Payment())
            sources = _sources(before, payment.taps) if payment.taps else None
            return steps.ActivateAbility(
                _name(_entry(before, id)), sources, nth + 1 if nth else None
            )
    item = done.item
    due = next((pair for pair in done.asked if pair[0].about == "upkeep"), None)
    if item is None or due is None:
        return steps.ResolveStack(1)
    decision, answer = due
    step = steps.Settle(_trigger(item), answer is not False, replacements=_replacements(done.asked))
    if not isinstance(answer, Payment) or not isinstance(decision, Pay):
        return step
    using = tuple(_using(done.asked))
    one_for_one = not any(s == "S" or s[-1] == "P" or s[0] == "2" for s, _ in decision.bill.symbols)
    if style == "spelled" and not using and answer.spend and one_for_one:
        using = _spent(answer, cast(int, decision.price.times))
    sources = _sources(before, answer.taps) if answer.taps and style != "open" else None
    return replace(step, sources=sources, using=using or None)


def _entry(state: State, id: int) -> Permanent:
    return next(p for p in state.permanents if p.id <= id < p.id + p.copies)


def _name(permanent: Permanent, copies: int = 1) -> Name:
    if permanent.handle:
        return Name(permanent.handle, copies=copies)
    return Name(permanent.name, permanent.card, copies=copies)


def _trigger(item: StackItem) -> TriggerName:
    if (due := due_of(item)) is None:
        return TriggerName(_name(item.source), other=True)
    giver = due.granted_by
    by = giver and (Name(giver.handle) if giver.handle else Name(giver.card.name, giver.card))
    return TriggerName(_name(item.source), by)


def _sources(state: State, taps: Iterable[Tap]) -> tuple[SourceName, ...]:
    """A source that can make only one thing is not told what to make."""
    purse = Game(state).purse(state.turn.active)
    copies: dict[SourceName, int] = {}
    for tap in taps:
        permanent = _entry(state, tap.source)
        ways = next(source.yields for source in purse.sources if source.id == tap.source)
        own = by_type(pool_of(tap.way.makes + scaled(tap.way.bonus, -1)))
        name = SourceName(_name(permanent), tuple(own.items()) if len(ways) > 1 else None)
        copies[name] = copies.get(name, 0) + tap.copies
    return tuple(replace(name, card=replace(name.card, copies=n)) for name, n in copies.items())


def _spent(payment: Payment, counters: int) -> tuple[Using, ...]:
    """The mana spent, in as many equal parts as there are counters."""
    if counters > limits.STEPS.most:
        return ()
    mana = [kind for kind, amount in by_type(payment.spend).items() for _ in range(amount)]
    return tuple(tuple(Counter(mana[nth::counters]).items()) for nth in range(counters))


def _replacements(asked: Asked) -> tuple[Name, ...]:
    for decision, order in asked[:1]:
        if isinstance(decision, Order) and decision.about == "replacements":
            effects = cast(Sequence[Replacer], decision.items)
            return tuple(_name(effects[at].permanent) for at in cast(tuple[int, ...], order))
    return ()


def _picked(decision: Decision, answer: object) -> list[tuple[Option, int]]:
    assert isinstance(decision, Distribute)
    counts = cast(tuple[int, ...], answer)
    return [(option, n) for option, n in zip(decision.options, counts, strict=True) if n]


def _using(asked: Asked) -> Iterator[Using]:
    per_counter = [pair for pair in asked if getattr(pair[0], "per_counter", False)]
    if all(_is_forced(decision) for decision, _ in per_counter):
        return
    for decision, answer in per_counter:
        for option, times in _picked(decision, answer):
            if decision.about == "cost-option":
                yield from [cast(Distribute, decision).options.index(option) + 1] * times
            elif isinstance(name := _choice(option, times), Name):
                yield from [name] if name.text else [Name("")] * times
            else:
                yield from [Name("")] * times


def _is_forced(decision: Decision) -> bool:
    return (
        isinstance(decision, Distribute)
        and decision.least == decision.most
        and (len(decision.options) == 1 or sum(decision.limits) == decision.most)
    )


def _choice(option: object, copies: int = 1) -> Choice:
    match option:
        case Permanent():
            return _name(option, copies)
        case StackItem(source=source):
            return _name(source)
        case CardIn(card=card):
            return Name(card.name if card else "", card, copies=copies)
        case Word("color", color):
            return Name(COLOR_NAMES[color], color=color)
        case Word("land-type", land_type):
            return Name(land_type, BY_NAME[land_type])
        case Word("untracked"):
            return None
        case Word("coin", result):
            return Name(result)
        case Word() | Assume():
            return option
        case str():
            return Name(option, copies=copies)
    return None


def _choices(done: Done) -> Iterator[Choice]:
    for decision, answer in done.asked:
        if decision.item and is_idle(decision.item.ability):
            continue
        match decision:
            case Pay(about="effect"):
                yield answer is not False
            case YesNo() if decision.about != "bonus-mana":
                yield bool(answer)
            case Number():
                yield steps.ChooseX(cast(int, answer))
            case Pick(about="chooser"):
                yield steps.Chooser(str(answer))
            case Pick() if answer != UNTRACKED:
                yield _choice(answer)
            case Distribute(about="divide"):
                shares = [(_choice(option), n) for option, n in _picked(decision, answer)]
                named = tuple((name, n) for name, n in shares if isinstance(name, Name))
                yield steps.Shares(named) if named else None
            case Distribute(per_counter=False) if not _is_forced(decision):
                for option, copies in _picked(decision, answer):
                    if isinstance(option, CardIn) and option.card is None:
                        yield from [None] * copies
                    elif option != UNTRACKED:
                        yield _choice(option, copies)


def _flips(asked: Asked) -> tuple[bool, ...]:
    return tuple(
        nth < cast(int, wins)
        for decision, wins in asked
        if isinstance(decision, Flip)
        for nth in range(decision.coins)
    )
