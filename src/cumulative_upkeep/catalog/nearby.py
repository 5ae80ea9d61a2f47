"""Folded names near a few typed letters, or near a misspelling."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from .index import Index

Favourites = Sequence[Sequence[str]]
"""Groups of folded names that go before all others."""

LEAST_LIKENESS = 75
FAVOUR = 4
"""What being a favourite adds to a likeness out of 100."""
A_WORD_OF_IT = 90


def containing(typed: str, among: tuple[Index, ...], favourites: Favourites) -> Iterator[str]:
    """Names that hold every typed word, best first. A name may come twice."""
    words = sorted(set(typed.split()), key=len, reverse=True)
    if not words:
        return
    groups = [_holding(words, group) for group in (*favourites, _all_keys(among))]
    starts = [f" {word}" for word in words]
    for nth, group in enumerate(groups):
        yield from (key for key in group if key.startswith(typed))
        yield from (key for key in group if all(start in f" {key}" for start in starts))
        if nth == 0 and typed in groups[-1]:  # A name typed in full must not be crowded out.
            yield typed
    for group in groups:
        yield from group


def resembling(typed: str, among: tuple[Index, ...], favourites: Favourites) -> list[str]:
    """Names a few slips away, the nearest first; failing those, names that it is a part of."""
    from rapidfuzz import fuzz, process

    near = process.extract(
        typed, _all_keys(among), scorer=fuzz.ratio, score_cutoff=LEAST_LIKENESS, limit=10
    )
    likeness = {key: score for key, score, _ in near}
    for group in favourites:
        for key, score, _ in process.extract(
            typed, group, scorer=fuzz.ratio, score_cutoff=LEAST_LIKENESS
        ):
            likeness[key] = score + FAVOUR
    # "Remora" and "Remorra" mean Mystic Remora, though other names are fewer slips away.
    for key in favourites[0] if len(typed) > 3 else ():
        slipped = any(fuzz.ratio(typed, word) >= A_WORD_OF_IT for word in key.split())
        if slipped or f" {typed} " in f" {key} ":
            likeness[key] = max(likeness.get(key, 0), A_WORD_OF_IT)
    if not likeness:
        return [key for key in _all_keys(among) if len(typed) > 3 and f" {typed}" in f" {key}"][:3]
    best = max(likeness.values())
    return sorted((k for k in likeness if likeness[k] >= best - 8), key=lambda k: -likeness[k])


def _holding(words: list[str], keys: Sequence[str]) -> Sequence[str]:
    for word in words:
        keys = [key for key in keys if word in key]
    return keys


@lru_cache(maxsize=1)
def _all_keys(among: tuple[Index, ...]) -> list[str]:
    return sorted({key for index in among for key in index.keys})
