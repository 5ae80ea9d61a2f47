"""A forecast as a table for spreadsheets, and as a picture."""

import csv
import io
import warnings

from ..explain.voice import Voice
from .forecast_report import Lists
from .terminal import clean

CHART_TYPES = (".png", ".svg")
COLUMNS = (
    "deck", "card", "games", "cast", "upkeep", "survival", "low", "high", "mana_left",
    "median", "mana_spent", "life_spent",
)  # fmt: skip

# Okabe and Ito's palette, which the colour-blind can tell apart.
_COLORS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
_MARKERS = "osD^vPX*"


def as_text(cell: str) -> str:
    """A cell that no spreadsheet takes for a formula, even one that splits at semicolons."""
    text = clean(cell).replace("\n", " ")
    parts = text.split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(tuple("=+-@")) else p for p in parts)


def csv_text(lists: Lists) -> str:
    """A row for each deck, card and upkeep."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for name, result in lists:
        for card in result["cards"]:
            before = (as_text(name), as_text(card["card"]), result["games"], card["cast"])
            after = (card["median"], card["mana_spent"], card["life_spent"])
            upkeeps = zip(card["survival"], card["intervals"], card["mana_left"], strict=True)
            for age, (share, interval, left) in enumerate(upkeeps, 1):
                writer.writerow((*before, age, share, *interval, left, *after))
    return text.getvalue()


def chart_bytes(lists: Lists, suffix: str, voice: Voice) -> bytes:
    """The survival curves: a colour for each card, and dashes for the second deck."""
    from matplotlib import rc_context, ticker
    from matplotlib.figure import Figure

    first = lists[0][1]
    ages = range(1, first["upkeeps"] + 1)
    # A name is never mathematics, and the same result gives the same file.
    with rc_context({"text.parse_math": False, "svg.hashsalt": "upkeep", "svg.fonttype": "none"}):
        columns = 2 if len(lists) == 1 else 1
        legend_rows = len(first["cards"]) * len(lists) / columns
        figure = Figure(figsize=(8, 4.8 + 0.22 * legend_rows), dpi=150, layout="constrained")
        axes = figure.subplots()
        lines, labels = [], []
        for (deck, result), dashes in zip(lists, ("-", "--"), strict=False):
            for nth, card in enumerate(result["cards"]):
                color, marker = _COLORS[nth % len(_COLORS)], _MARKERS[nth % len(_MARKERS)]
                name = voice.card_name(card["card"])
                name = name if card["cast"] else voice.say("forecast-chart-never", card=name)
                labels.append(f"{name} · {clean(deck)[-45:]}" if len(lists) > 1 else name)
                shares = card["survival"] if card["cast"] else [float("nan")] * len(ages)
                lines += axes.plot(ages, shares, dashes, color=color, marker=marker, markersize=4)
                if card["cast"]:
                    low, high = zip(*card["intervals"], strict=True)
                    axes.fill_between(ages, low, high, color=color, alpha=0.2, linewidth=0)
        games = voice.say("forecast-games", games=first["games"], seed=str(first["seed"]))
        note = f"{games} {voice.say('forecast-chart-note')}"
        axes.set_title(voice.say("forecast-chart-title"), loc="left", fontweight="bold", pad=20)
        axes.text(0, 1.02, note, transform=axes.transAxes, fontsize=9, color="0.35")
        axes.set(xlabel=voice.say("forecast-chart-x"), ylabel=voice.say("forecast-chart-y"))
        axes.set(xlim=(0.7, len(ages) + 0.3), ylim=(-0.02, 1.03))
        axes.xaxis.set_major_locator(ticker.MaxNLocator(12, integer=True, min_n_ticks=1))
        axes.yaxis.set_major_formatter(ticker.PercentFormatter(1))
        axes.grid(color="0.9")
        axes.spines[["top", "right"]].set_visible(False)
        if lines:
            figure.legend(lines, labels, loc="outside lower center", ncols=columns, frameon=False)
        picture = io.BytesIO()
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph")  # A file's name may be in any script.
            metadata = {"Date": None} if suffix == ".svg" else None
            figure.savefig(picture, format=suffix[1:], metadata=metadata)
    return picture.getvalue()
