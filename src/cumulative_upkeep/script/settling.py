"""What a `pay` or `decline` step says about its own trigger."""

from collections.abc import Sequence
from typing import cast

from ..model import event
from ..model.decision import Decision, Distribute, Order, Pay, Replacer
from ..model.errors import IllegalMove
from ..model.rules import Rule
from ..model.state import Permanent, StackItem
from .answering import Answering
from .choosing import fewest_counters
from .naming import is_called
from .paying import Choices
from .scripted_answers import Found
from .steps import Settle


class Settling:
    def __init__(self, answering: Answering, step: Settle, item: StackItem) -> None:
        self.answering = answering
        self.step = step
        self.item = item
        self.choices = None if step.using is None else Choices(step.using)
        self.asked = False
        self.first_event = len(answering.game.events)
        self.replacers: list[Permanent] = []

    def answer(self, decision: Decision) -> Found | None:
        if decision.item != self.item:
            return None
        match decision:
            case Pay():
                self.asked = True
                if not self.step.pay:
                    return Found(False)
                decision.refuse_if_unpayable()
                bill = self.choices.narrowed(decision) if self.choices else None
                if (mana := self.step.spending) is not None:
                    return Found(self.answering.spending(decision, self.step.sources, mana))
                return Found(self.answering.payment(decision, self.step.sources, bill))
            case Distribute() if self.choices:
                counts = self.choices.answer(self.answering.game, decision)
                return None if counts is None else Found(counts)
            case Order(about="replacements", items=items) if self.step.replacements:
                return Found(self._replacements(cast(Sequence[Replacer], items), decision.amount))
        return None

    def _replacements(self, effects: Sequence[Replacer], amount: int) -> tuple[int, ...]:
        """Those that the step names come first, and the rest leave the fewest counters."""
        self.replacers += [permanent for permanent, _ in effects]
        rest, named = list(range(len(effects))), []
        for name in self.step.replacements:
            fitting = [at for at in rest if is_called(name, effects[at][0])]
            for at in fitting[: name.copies]:
                rest.remove(at)
                named.append(at)
                amount = effects[at].ability.applied_to(amount)
        return (*named, *(rest[at] for at in fewest_counters([effects[r] for r in rest], amount)))

    def refuse_unused(self) -> None:
        if self.step.pay and not self.asked:
            raise IllegalMove(
                "script-nothing-to-pay", Rule.INTERVENING_IF, name=self.step.trigger.card
            )
        if self.choices and self.step.pay:
            self.choices.refuse_unused()
        events = self.answering.game.events[self.first_event :]
        replacers = self.replacers + [e.by for e in events if isinstance(e, event.Replaced)]
        for name in self.step.replacements:
            if not any(is_called(name, p) for p in replacers):
                raise IllegalMove("script-no-replacement", Rule.REPLACEMENT_ORDER, name=name)
