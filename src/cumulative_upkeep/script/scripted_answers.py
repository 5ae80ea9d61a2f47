"""A script's `choose` answers and coins, each waiting for the first question that it fits."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from ..engine.game import Game
from ..model import decision as ask
from ..model.decision import Answer, Decision, Pay
from ..model.errors import IllegalMove
from ..model.mana import Yield
from ..model.rules import Rule
from ..model.selector import Selector
from ..model.state import StackItem
from .choosing import allot, filled
from .naming import fits_trigger, options_called
from .steps import Choice, Chooser, ChooseX, Name, Shares, TriggerName


class ScriptedAnswer(NamedTuple):
    step: int
    choice: Choice


class Found(NamedTuple):
    answer: Answer


class ScriptedAnswers:
    def __init__(self) -> None:
        self.waiting: list[ScriptedAnswer] = []
        self.flips: deque[ScriptedAnswer] = deque()
        self._results_only = 0

    def add(self, step: int, choices: Iterable[Choice]) -> None:
        self.waiting += [ScriptedAnswer(step, choice) for choice in choices]

    def add_flips(self, step: int, flips: Iterable[bool]) -> None:
        self.flips += [ScriptedAnswer(step, won) for won in flips]

    def refuse_unused(self, flips_of: int | None = None) -> None:
        """Of the whole script, or only one step's coins."""
        flips = [each for each in self.flips if flips_of in (None, each.step)]
        if flips:
            error = IllegalMove("script-unused-flips", Rule.COIN, count=len(flips))
            error.step = flips[0].step
            raise error
        if self.waiting and flips_of is None:
            step, choice = self.waiting[0]
            error = IllegalMove("script-unused-answer", Rule.CHOICE, answer=written(choice))
            error.step = step
            raise error

    def narrow(
        self, ways: tuple[Yield, ...], fits: Callable[[Name, Yield], bool]
    ) -> tuple[Yield, ...]:
        """The ways to use a mana source that the first fitting name leaves. That name is used."""
        for at, (_, choice) in enumerate(self.waiting):
            if isinstance(choice, Name) and (left := [way for way in ways if fits(choice, way)]):
                self._use(at, 1)
                return tuple(left)
        return ways

    def answer(self, game: Game, decision: Decision) -> Found | None:
        if isinstance(decision, ask.Flip):
            return self._flip(decision)
        if isinstance(decision, ask.Distribute):
            return self._distribution(decision)
        for at, (_, choice) in enumerate(self.waiting):
            found = _fit(decision, choice)
            if found and (not isinstance(found.answer, ask.Assume) or game.accepts(found.answer)):
                self._use(at, 1)
                return found
        return None

    def _use(self, at: int, copies: int) -> None:
        step, choice = self.waiting[at]
        if isinstance(choice, Name) and choice.copies > copies:
            self.waiting[at] = ScriptedAnswer(step, replace(choice, copies=choice.copies - copies))
        else:
            del self.waiting[at]

    def _flip(self, decision: ask.Flip) -> Found | None:
        """Where a flip takes several coins, a script gives each coin, or just each result."""
        if not self._results_only and len(self.flips) == decision.flips_left:
            self._results_only = decision.flips_left
        if self._results_only:
            self._results_only -= 1
            return Found(decision.coins if self.flips.popleft().choice else 0)
        if len(self.flips) < decision.coins:
            return None
        return Found(sum(bool(self.flips.popleft().choice) for _ in range(decision.coins)))

    def _distribution(self, decision: ask.Distribute) -> Found | None:
        counts = [0] * len(decision.options)
        fitted = False
        kinds: list[int] = []
        at = 0
        while at < len(self.waiting) and (left := decision.most - sum(counts)):
            choice = self.waiting[at].choice
            if isinstance(choice, Shares) and not fitted and (shares := _shares(decision, choice)):
                self._use(at, 1)
                return Found(shares)
            if choice is None and decision.about == "divide" and not fitted:
                self._use(at, 1)
                return Found(tuple(counts))
            if isinstance(choice, ask.Word) and choice in decision.options:
                kinds = [decision.options.index(choice)]
                taken = allot(decision, counts, kinds, 1)
            elif choice is None or isinstance(choice, Name):
                name = choice or Name("")
                taken = allot(
                    decision, counts, options_called(decision, name), min(left, name.copies)
                )
            else:
                taken = 0
            if taken:
                fitted = True
                self._use(at, taken)
            else:
                at += 1
        allot(decision, counts, kinds, decision.most - sum(counts))  # The last kind takes the rest.
        if fitted and decision.about == "divide":
            counts[next(at for at, n in enumerate(counts) if n)] += decision.most - sum(counts)
        return Found(filled(decision, counts)) if fitted else None


def _shares(decision: ask.Distribute, choice: Shares) -> tuple[int, ...] | None:
    counts = [0] * len(decision.options)
    for name, amount in choice.shares:
        free = [at for at in options_called(decision, name) if not counts[at]][: name.copies]
        if len(free) < name.copies:
            return None
        for at in free:
            counts[at] = amount
    return tuple(counts)


def _fit(decision: Decision, choice: Choice) -> Found | None:
    match decision, choice:
        case ask.YesNo(), bool():
            return Found(choice)
        case Pay(about="effect", cheapest=cheapest), bool() if cheapest or not choice:
            return Found(choice)
        case ask.Number(least=least, most=most), ChooseX(x) if least <= x <= most:
            return Found(x)
        case ask.Pick(about="chooser", options=options), _:
            if isinstance(choice, Chooser) and choice.player in options:
                return Found(choice.player)
        case ask.Pick(options=options), ask.Word() if choice in options:
            return Found(choice)
        case ask.Pick(options=options), TriggerName():
            named = (o for o in options if isinstance(o, StackItem) and fits_trigger(choice, o))
            return next(map(Found, named), None)
        case ask.Pick(optional=True), None:
            return Found(None)
        case ask.Pick(unseen=Selector()), ask.Assume():
            return Found(choice)
        case ask.Pick(options=options), None | Name():
            if places := options_called(decision, choice or Name("")):
                return Found(options[places[0]])
    return None


def written(choice: Choice) -> str:
    """An answer, much as the script had it."""
    match choice:
        case Name(text) | TriggerName(Name(text)):
            return text
        case ask.Word(kind, text):
            return f"{{{kind}: {text}}}"
        case ChooseX(x):
            return f"{{x: {x}}}"
        case Chooser(player):
            return f"{{opponent: {player}}}"
        case Shares(shares):
            return "{" + ", ".join(f"{name.text}: {amount}" for name, amount in shares) + "}"
        case ask.Assume(card):
            return f"{{assume: {card.name}}}"
    return {True: "true", False: "false", None: "null"}[choice]
