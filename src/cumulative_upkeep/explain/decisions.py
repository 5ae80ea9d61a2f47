"""The engine's questions and their options, for a person to answer or to read back."""

from collections.abc import Mapping

from ..model.ability import CumulativeUpkeep
from ..model.cost import Cost
from ..model.decision import (
    Answer,
    Decision,
    Distribute,
    Flip,
    Number,
    Option,
    Order,
    Pay,
    Pick,
    Replacer,
    Shuffle,
    Word,
    YesNo,
)
from ..model.state import CardIn, Permanent, StackItem
from . import phrases
from .abilities import describe
from .lexicon import capitalized
from .phrases import phrase
from .voice import Voice


def question(decision: Decision, voice: Voice) -> str:
    """What is asked, addressed to the player who answers."""
    text = _asked(decision, voice)
    if isinstance(decision, Distribute):
        key = "decision-exactly" if decision.least == decision.most else "decision-between"
        text += " " + voice.say(key, least=decision.least, most=decision.most)
    elif isinstance(decision, Number):
        text += " " + voice.say("decision-between", least=decision.least, most=decision.most)
    if decision.item is None:
        return text
    return voice.say("decision-for", card=phrases.name(decision.item.source, voice), text=text)


def _asked(decision: Decision, voice: Voice) -> str:
    match decision:
        case Pay(price=price, shortfall=shortfall):
            cost = phrase(price, voice).removesuffix(".")
            if shortfall and decision.cheapest is None:
                return voice.say("decision-unpayable", cost=cost, reason=phrase(shortfall, voice))
            if not decision.optional:
                return voice.say("decision-pay-how", cost=cost)
            key = "decision-pay-upkeep" if decision.about == "upkeep" else "decision-pay"
            return voice.say(key, cost=cost)
        case Flip(coins=coins):
            return voice.say("decision-flip", count=coins)
        case Decision(about="may" | "mode", item=StackItem(ability=ability)):
            text = describe(ability, voice.language).removesuffix(".")
            return voice.say(f"decision-{decision.about}", text=text)
    return voice.say(f"decision-about-{decision.about}")


def option_text(option: Option | Replacer, voice: Voice) -> str:
    """A label for one option, or one item to be ordered, that tells it from its neighbours."""
    match option:
        case Permanent():
            facts = [option.controller]
            facts += [phrases.counters(kind, n, voice) for kind, n in option.counters if n]
            facts += [voice.say("decision-tapped")] if option.tapped else []
            return f"{phrase(option, voice)} ({', '.join(facts)})"
        case CardIn(owner, zone, card):
            text = voice.card(card) if card else capitalized(voice.card(None))
            return voice.say("decision-card-in", card=text, zone=zone, player=owner)
        case StackItem(ability=CumulativeUpkeep(cost=cost)):
            return f"{capitalized(phrase(option, voice))} — {phrase(cost, voice)}"
        case _ if isinstance(option, StackItem | Word | Cost):
            return capitalized(phrase(option, voice))
    return phrase(option, voice)


def is_forced(decision: Decision) -> bool:
    """Whether every legal answer comes to the same, so that assuming one is no news."""
    match decision:
        case Pick(options=options):
            return len(options) + decision.optional <= 1 and decision.unseen is None
        case Distribute(limits=limits, least=least, most=most):
            places = sum(limit > 0 for limit in limits)
            return most == 0 or sum(limits) <= least or (places <= 1 and least == most)
        case Order(items=items):
            return len(set(items)) <= 1
        case Number(least=least, most=most):
            return least == most
        case Pay():
            return decision.cheapest is None or not (decision.optional or decision.cheapest.taps)
    return isinstance(decision, Shuffle)


def assumption(decision: Decision, answer: Answer, voice: Voice) -> str:
    """An answer that nobody gave, as a clause: `North pays`."""
    player = decision.player
    match decision:
        case Pay(optional=False):
            return voice.say("decision-assumed-sources", player=player)
        case Pay():
            key = "decision-assumed-declines" if answer is False else "decision-assumed-pays"
            return voice.say(key, player=player)
        case Flip() | Shuffle():
            return voice.say("decision-assumed-chance")
        case Order(about="triggers"):
            return voice.say("decision-assumed-order", player=player)
        case YesNo(about="may"):
            key = "decision-assumed-does" if answer else "decision-assumed-does-not"
            return voice.say(key, player=player)
    return voice.say(
        "decision-assumed",
        player=player,
        question=voice.say(f"decision-about-{decision.about}"),
        answer=answer_text(decision, answer, voice),
    )


def answer_text(decision: Decision, answer: Answer, voice: Voice) -> str:
    def one(option: object) -> str:
        if isinstance(option, Permanent):
            return phrases.name(option, voice)
        return phrase(option, voice).removesuffix(".")

    match decision, answer:
        case Distribute(), Mapping():
            return phrases.counted(((one(option), n) for option, n in answer.items()), voice)
        case Distribute(options=options), tuple():
            counts = [n for n in answer if isinstance(n, int)]
            return phrases.counted(zip(map(one, options), counts, strict=True), voice)
        case Order(items=items), tuple():
            return phrases.listing([one(items[at]) for at in answer if isinstance(at, int)], voice)
    return voice.say("phrase-nothing") if answer is None else one(answer)
