"""Generate explain/terms.json: the game's subtypes in three languages, and its keywords.

python tools/terms.py rules.txt AllPrintings.json.xz

The names come from rules 205.3 and 702. A subtype's translation is the one most often printed in
its place on a type line.
"""

import json
import lzma
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

import ijson

TARGET = Path(__file__).resolve().parents[1] / "src/cumulative_upkeep/explain/terms.json"
LANGUAGES = ("French", "German")


def subtypes(rules: str) -> list[str]:
    names = []
    for paragraph in re.findall(r"^205\.3[ghijkm] .*", rules, re.MULTILINE):
        listed = re.search(r"(?:types are|one word long:) ([A-Z].*?)\.(?: |$)", _bare(paragraph))
        assert listed, paragraph
        names += re.split(r", (?:and )?", listed[1].replace("’", "'"))
    return sorted(set(names))


def keywords(rules: str) -> list[str]:
    titles = re.findall(r"^702\.\d+\. ([A-Z][^.\n]*?)!?\s*$", rules, re.MULTILINE)
    return sorted({name.lower() for title in titles for name in title.split(" and ")})


def _bare(paragraph: str) -> str:
    return re.sub(r" \(.*?\)", "", paragraph)


def translations(printings: Path) -> dict[str, dict[str, str]]:
    lines: dict[str, Counter[tuple[tuple[str, ...], tuple[str, ...]]]] = defaultdict(Counter)
    with lzma.open(printings) as file:
        for _, card_set in ijson.kvitems(file, "data"):
            for card in card_set["cards"]:
                printed = re.split(r" [-—] ", card.get("originalType", ""))[1:]
                if not printed or printed[0].split() != card["subtypes"]:
                    continue  # Its types have changed since, and its translation is the old one.
                for foreign in card["foreignData"]:
                    _, *right = re.split(r"\s*[—:–]\s*| - ", foreign.get("type", ""), maxsplit=1)
                    words = re.split(r" et |, ", right[0].strip()) if right else []
                    if foreign["language"] in LANGUAGES and len(words) == len(card["subtypes"]):
                        lines[foreign["language"]][tuple(card["subtypes"]), tuple(words)] += 1
    return {language: _most_printed(lines[language]) for language in LANGUAGES}


def _most_printed(lines: Counter[tuple[tuple[str, ...], tuple[str, ...]]]) -> dict[str, str]:
    """One word for each subtype, and one subtype for each word."""
    votes: Counter[tuple[str, str]] = Counter()
    for (english, foreign), count in lines.items():
        for pair in zip(english, foreign, strict=True):
            votes[pair] += count
    chosen: dict[str, str] = {}
    for (name, word), _ in votes.most_common():
        if name not in chosen and word.lower() not in map(str.lower, chosen.values()):
            chosen[name] = word
    return chosen


def main(rules_file: str, printings: str) -> None:
    rules = Path(rules_file).read_text(encoding="utf-8-sig")
    foreign = translations(Path(printings))
    rows = [
        f"  {json.dumps(name)}: "
        + json.dumps([foreign[language].get(name) for language in LANGUAGES], ensure_ascii=False)
        for name in subtypes(rules)
    ]
    TARGET.write_text(
        '{"languages": ["fr", "de"],\n "subtypes": {\n'
        + ",\n".join(rows)
        + f'}},\n "keywords": {json.dumps(keywords(rules), indent=2)}}}\n',
        encoding="utf-8",
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
