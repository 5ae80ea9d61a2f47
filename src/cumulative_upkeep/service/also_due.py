"""What else a player's next upkeep asks of them, or gives them, if everything is paid."""

from collections.abc import Iterator, Sequence

from ..engine.doubts import Doubt, doubts
from ..engine.dues import is_cumulative
from ..engine.game import Game
from ..engine.owed import Owed
from ..explain.abilities import describe
from ..explain.costs import pool_text, total_text
from ..explain.voice import Voice
from ..formats.results import Json
from ..model import action, event, pile
from ..model.ability import Ability
from ..model.errors import LimitExceeded
from ..model.selector import Who
from ..model.state import Permanent, State
from ..model.static import SkipDraw
from ..script.choosing import finish
from ..script.outlook import life_lost


def also_due(state: State, player: str, but: str, voice: Voice) -> tuple[list[Json], list[Doubt]]:
    """A row for all but the cumulative upkeep of the permanent with the handle `but`."""
    game = _after(state, action.Begin(player))
    events, rows = [*game.events], []
    at_the_start = {item.id for item in game.stack}
    while game.stack and not game.over:
        item, before = game.stack[-1], game.state
        try:
            game = _after(before, action.Resolve())
        except LimitExceeded:  # A price can be told that is too great to be played out.
            game = _after(before, action.AffectTrigger("stifle", item.id))
        events += game.events
        is_asked_about = is_cumulative(item) and item.source.handle == but
        if item.id in at_the_start and not is_asked_about:
            rows.append(_row(item.source, item.ability, game.events, player, voice))
    for each in () if game.over else _after(game.state, action.Advance()).events:
        if isinstance(each, event.DrawSkipped):
            rows.append(_row(each.by, SkipDraw(Who.YOU), [each], player, voice))
    return [row for row in rows if row["price"]], doubts(state, events)


def _after(state: State, what: action.Action) -> Game:
    game = Game(state)
    game.do(what)
    finish(game)
    return game


def _row(
    source: Permanent, ability: Ability, events: Sequence[event.Event], player: str, voice: Voice
) -> Json:
    own = [each for each in events if getattr(each, "player", None) == player]
    prices = [e.price for e in own if isinstance(e, event.UpkeepDue | event.OptionalCost)]
    owed = Owed()
    for price in prices:
        owed.add(price)
    life = owed.life if prices else life_lost(events, player)
    parts = [total_text(price, voice.language).removesuffix(".") for price in prices]
    parts = parts or [*_effects(own, life, voice)]
    return {
        "card": source.name,
        "mana": owed.symbols,
        "life": life,
        "price": ", ".join(parts),
        "text": describe(ability, voice.language),
    }


def _effects(own: list[event.Event], life: int, voice: Voice) -> Iterator[str]:
    if life:
        yield voice.say("owed-lose-life", count=life)
    for each in own:
        match each:
            case event.CardsMoved(how="drew"):
                yield voice.say("owed-draw", count=pile.size(each.cards))
            case event.PoolChanged(how="added"):
                yield voice.say("owed-add", mana=pool_text(each.mana))
            case event.DrawSkipped():
                yield voice.say("owed-no-draw")
