"""A plan as advice that a player can follow at the table."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import cast

from ..engine.costs import cost_footprint
from ..engine.footprints import is_idle
from ..engine.game import Game
from ..model import action, cost, event
from ..model import decision as ask
from ..model.decision import UNTRACKED, Answer, Decision, Pay
from ..model.footprint import DOWN, UP, Aspect
from ..model.mana import PHYREXIAN_LIFE, Payment, Tap, pool_of, scaled
from ..model.state import Permanent, State
from ..planner import review
from ..planner.line import Asked
from ..planner.plan import Plan
from ..planner.verify import Done
from . import phrases
from .costs import pool_text, total_text
from .decisions import answer_text
from .doubts import naming
from .voice import Voice

LITTLE_LIFE = 5
_MOST_MEANS = 16


def number(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)


def advice(plan: Plan, voice: Voice, turn: int = 1) -> list[str]:
    """What to do in one turn's upkeep, a sentence for each thing."""
    end = plan.played.ends[turn - 1]
    sentences = [
        sentence
        for done in review.upkeep_of(plan, turn)
        for sentence in _sentences(done, plan.aims.player, end, voice)
    ]
    return sentences or [voice.say("plan-nothing-to-do")]


def _sentences(done: Done, player: str, end: State, voice: Voice) -> Iterator[str]:
    before = done.before.state
    asked = tuple(pair for pair in done.asked if pair[0].player == player)
    pay = next((pair for pair in asked if isinstance(pair[0], Pay)), None)
    match done.action:
        case action.Begin() | action.Advance():
            own = [phrases.trigger(i, voice) for i in done.after.stack if i.controller == player]
            if len(own) > 1:
                rest = phrases.listing(own[-2::-1], voice)
                yield voice.say("plan-order", first=own[-1], rest=rest)
        case action.TapForMana(_, taps):
            made = pool_of(each for tap in taps for each in scaled(tap.way.makes, tap.copies))
            sources = phrases.listing(
                _sources(before, taps, voice, with_mana=False), voice, _MOST_MEANS
            )
            yield voice.say("plan-float", sources=sources, mana=pool_text(made))
        case action.Activate(id):
            card = phrases.name(before.entry_of(id), voice)
            means = _means(before, pay[1], voice) if pay else []
            key = "plan-activate-with" if means else "plan-activate"
            yield voice.say(key, card=card, means=phrases.listing(means, voice, _MOST_MEANS))
        case action.Resolve() if pay:
            yield _payment(before, cast(Pay, pay[0]), pay[1], end, voice)
    yield from _choices(asked, voice)


def _payment(before: State, due: Pay, answer: object, end: State, voice: Voice) -> str:
    assert due.item
    card = phrases.trigger(due.item, voice)
    price = total_text(due.price, voice.language).removesuffix(".")
    if answer is not False:
        means = _means(before, answer, voice)
        key = "plan-pay-with" if means else "plan-pay"
        return voice.say(
            key, card=card, cost=price, means=phrases.listing(means, voice, _MOST_MEANS)
        )
    if due.about != "upkeep":
        return voice.say("plan-do-not-pay", card=card, cost=price)
    if due.shortfall and not isinstance(due.shortfall.part, cost.PayMana):
        return voice.say(
            "plan-let-go-unpayable", card=card, why=phrases.phrase(due.shortfall, voice)
        )
    if not due.on_trust and (missing := review.mana_missing(due, end)):
        return voice.say("plan-let-go-short", card=card, count=missing)
    return voice.say("plan-let-go-choice", card=card, cost=price)


def _means(before: State, payment: object, voice: Voice) -> list[str]:
    """The floating mana, the sources and the life that a payment takes."""
    if not isinstance(payment, Payment):
        return []
    flow = list(payment.spend)
    for tap in payment.taps:
        flow += [*tap.feed, *scaled(tap.way.makes, -tap.copies)]
    floating = tuple(each for each in pool_of(flow) if each[1] > 0)
    means = [voice.say("plan-floating", mana=pool_text(floating))] if floating else []
    means += _sources(before, payment.taps, voice, with_mana=True)
    if payment.phyrexian:
        means.append(voice.say("plan-life", count=PHYREXIAN_LIFE * payment.phyrexian))
    return means


def _sources(state: State, taps: Iterable[Tap], voice: Voice, *, with_mana: bool) -> list[str]:
    copies: dict[str, int] = {}
    ways = {source.id: source.yields for source in Game(state).purse(state.turn.active).sources}
    for tap in taps:
        has_choice = len({way.makes for way in ways.get(tap.source, ())}) > 1
        text = phrases.tapped_source(state, tap, voice, with_mana=with_mana and has_choice)
        copies[text] = copies.get(text, 0) + tap.copies
    return [phrases.counted([each], voice) for each in copies.items()]


def _choices(asked: Asked, voice: Voice) -> Iterator[str]:
    for decision, answer in asked:
        if decision.item is None or is_idle(decision.item.ability):
            continue
        card = phrases.name(decision.item.source, voice)
        if isinstance(answer, ask.Assume):
            yield voice.say("plan-find-assumed", card=card, found=voice.card(answer.card))
        elif _is_a_choice(decision):
            chosen = answer_text(decision, answer, voice)
            yield voice.say("plan-choose", card=card, about=decision.about, choice=chosen)


def _is_a_choice(decision: object) -> bool:
    match decision:
        case ask.Distribute(options=options) if options == (UNTRACKED,):
            return False
        case ask.Distribute(about="sacrifice" | "gain-control" | "remove-from"):
            return True
        case ask.Distribute(options=options, least=least, most=most):
            return len(options) > 1 or least < most
        case ask.Pick(options=options):
            return bool(options)
        case ask.Order(about=about):
            return about == "replacements"
    return isinstance(decision, ask.Number) or (
        isinstance(decision, ask.YesNo) and decision.about == "may"
    )


def savings(plan: Plan, voice: Voice) -> Iterator[tuple[Permanent, Pay, str]]:
    """What letting each permanent go would save in the first turn."""
    kept = {permanent.id for permanent in plan.played.ends[0].permanents}
    for done in review.upkeep_of(plan, 1):
        for due, answer in done.asked:
            if not (isinstance(due, Pay) and due.about == "upkeep" and due.item and answer):
                continue
            source = due.item.source
            if source.id in kept and _is_costly(due.price):
                price = total_text(due.price, voice.language).removesuffix(".")
                key = "plan-saving" if review.is_plain_to_let_go(source.card) else "plan-saving-but"
                yield source, due, voice.say(key, card=phrases.trigger(due.item, voice), cost=price)


def _is_costly(price: cost.Cost) -> bool:
    """Whether it takes mana, life, a permanent or a card from the player."""
    does = cost_footprint(price)
    spent = Aspect.MANA, Aspect.LIFE, Aspect.PRESENCE, Aspect.HAND, Aspect.LIBRARY
    draws = does.may_change(Aspect.HAND, UP)
    return not draws and any(does.may_change(each, DOWN) for each in spent)


def worst_case(plan: Plan, voice: Voice) -> list[str]:
    """What the plan supposes about coins and opponents."""
    sentences = []
    for source, coin in review.uncertainties(plan.played.done, plan.aims.player):
        asked = [
            (decision, answer)
            for done in plan.played.done
            for decision, answer in done.asked
            if decision.item and decision.item.source.id == source.id
        ]
        card = phrases.name(source, voice)
        if coin:
            won = [answer for decision, answer in asked if decision.about == "coin"]
            lost = sum(not each for each in won)
            sentences.append(voice.say("plan-worst-coins", card=card, count=len(won), lost=lost))
        else:
            theirs = [pair for pair in asked if pair[0].player != plan.aims.player]
            choices = phrases.counted(((_theirs(*pair, voice), 1) for pair in theirs), voice)
            sentences.append(voice.say("plan-worst-choices", card=card, choices=choices))
    return sentences


def _theirs(decision: Decision, answer: Answer, voice: Voice) -> str:
    if isinstance(decision, Pay):
        return voice.say("plan-paying" if answer else "plan-not-paying")
    return answer_text(decision, answer, voice)


def warnings(plan: Plan, voice: Voice) -> list[str]:
    player, first = plan.aims.player, plan.played.ends[0]
    found = []
    if plan.loses_in:
        sure = "proven" if plan.proven else "unproven"
        when = "turn" if plan.loses_in > 1 else "now" if plan.aims.minds_the_draw else "draw"
        found.append(voice.say(f"plan-loses-{sure}", when=when, turn=plan.loses_in))
    if not plan.replays:
        found.append(voice.say("plan-script-differs"))
    if first.over or first.player(player).lost:
        return found
    events = (each for done in review.upkeep_of(plan, 1) for each in done.events)
    tapping = any(isinstance(each, event.TappedForMana) for each in events)
    if tapping and not review.mana_left(first, player):
        found.append(voice.say("plan-taps-out"))
    if first.edition.mana_burn and first.player(player).pool:
        found.append(voice.say("plan-burn", mana=pool_text(first.player(player).pool)))
    life = min(end.player(player).life for end in plan.played.ends)
    if life <= LITTLE_LIFE:
        found.append(voice.say("plan-little-life", count=life))
    return found


def certainty(plan: Plan, left_out: bool, voice: Voice) -> str:
    if plan.doubts and plan.is_searched_out:
        return voice.say("plan-doubted")
    if not plan.proven:
        return voice.say("plan-out-of-time" if plan.out_of_time else "plan-unproven")
    return voice.say("plan-proven-but" if left_out else "plan-proven")


def summary(plan: Plan, voice: Voice) -> str:
    player, end = plan.aims.player, plan.end
    if end.player(player).lost:
        return " ".join([warnings(plan, voice)[0], *naming(plan.doubts, voice)])
    gone = review.gone(plan, plan.start, end)
    turns = len(plan.played.ends)
    sentences = [
        voice.say(
            "plan-keeps", player=player, cards=phrases.permanents(plan.keeps, voice), turns=turns
        ),
        voice.say("plan-gives-up", cards=phrases.permanents(gone, voice)) if gone else "",
        voice.say("plan-wins") if end.over else left(end, plan, voice),
        warnings(plan, voice)[0] if plan.loses_in else "",
        "" if plan.is_searched_out else voice.say("plan-maybe-better"),
        *naming(plan.doubts, voice),
    ]
    return " ".join(filter(None, sentences))


def left(end: State, plan: Plan, voice: Voice) -> str:
    player = plan.aims.player
    life = end.player(player).life
    if plan.aims.mana_on_trust:
        return voice.say("plan-left-life", life=life)
    return voice.say("plan-left", life=life, mana=review.mana_left(end, player))
