"""One action, tried on a table that is thrown away if it fails."""

from ..engine.actions import perform
from ..engine.answers import checked
from ..engine.table import Table, Vet
from ..model.action import Action
from ..model.decision import Answer, Decision


class Trial:
    """It plays as `Game` does, without the means to undo that a search has no use for."""

    decision: Decision | None
    _vet: Vet | None

    def __init__(self, table: Table, what: Action) -> None:
        self.table = table
        self._running = perform(table, what)
        self._send(None)

    def answer(self, answer: Answer) -> None:
        assert self.decision
        answer = checked(self.decision, answer)
        if self._vet:
            self._vet(answer)
        self._send(answer)

    def _send(self, answer: Answer) -> None:
        try:
            self.decision, self._vet = self._running.send(answer)
        except StopIteration:
            self.decision = None
