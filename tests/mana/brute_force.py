"""An oracle that shares no code with the solver: one source and one mana at a time."""

from functools import cache

from cumulative_upkeep.model.mana import Bill


def flat(amounts):
    return tuple(sorted(thing for thing, n in amounts for _ in range(n)))


def pays(mana, halves, purpose):
    has_type = mana.type in halves and mana.only_for != "generic"
    fits = has_type or "generic" in halves or ("S" in halves and mana.snow)
    if mana.only_for == "nonspell":
        return fits and purpose != "spell"
    return fits and mana.only_for in ("", "generic", purpose)


@cache
def spendings(pool, symbols, purpose):
    """Every (mana left, Phyrexian symbols paid with life) after paying the symbols."""
    if not symbols:
        return {(pool, 0)}
    halves, rest = symbols[0].split("/"), symbols[1:]
    found = set()
    if "P" in halves:
        found |= {(left, n + 1) for left, n in spendings(pool, rest, purpose)}
    if "2" in halves:
        found |= spendings(pool, ("generic", "generic", *rest), purpose)
    for i, mana in enumerate(pool):
        if pays(mana, halves, purpose):
            found |= spendings(pool[:i] + pool[i + 1 :], rest, purpose)
    return found


def activations(purse, start):
    """Every (taps, pool, life, life still to lose) that some sequence of activations reaches."""
    seen, queue = {start}, [start]
    for taps, pool, life, later in queue:
        for source in purse.sources:
            if sum(tapped == source.id for tapped, _ in taps) == source.copies:
                continue
            for way in source.yields:
                used = [use for _, earlier in taps for use in earlier.uses]
                if (way.life and way.life > life) or any(
                    used.count(use) == dict(purse.limits)[use] for use in way.uses
                ):
                    continue
                for left, _ in spendings(pool, flat(way.cost), "ability"):
                    state = (
                        tuple(sorted((*taps, (source.id, way)))),
                        tuple(sorted(left + flat(way.makes))),
                        life - way.life - way.damage,
                        later + way.damage_later,
                    )
                    if state not in seen:
                        seen.add(state)
                        queue.append(state)
    return queue


def outcomes(purse, steps):
    """Every (taps, pool, life, Phyrexian symbols paid with life, mana last spent) at the end."""
    states = {((), flat(purse.pool), purse.life, 0, ())}
    for step in steps:
        if not isinstance(step, Bill):
            states = {(t, tuple(sorted(p + flat(step))), *rest) for t, p, *rest in states}
            continue
        before, states = {state[:4] for state in states}, set()
        for *start, phyrexian in before:
            for taps, pool, life, later in activations(purse, (*start, 0)):
                for left, n in spendings(pool, flat(step.symbols), step.purpose):
                    due = step.life + 2 * n
                    if not due or due <= life:
                        spent = list(pool)
                        for mana in left:
                            spent.remove(mana)
                        states.add((taps, left, life - due - later, phyrexian + n, tuple(spent)))
    return states
