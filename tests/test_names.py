"""A name in the source has one meaning, or two where the rules' own word has two."""

import ast
from collections import defaultdict
from pathlib import Path

import cumulative_upkeep


def type_names(path):
    for node in ast.parse(path.read_text("utf-8")).body:
        if isinstance(node, ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign):
            names = (target.id for target in node.targets if isinstance(target, ast.Name))
            yield from (name for name in names if name[0].isupper() and not name.isupper())


def test_no_class_or_type_name_has_three_meanings():
    homes = defaultdict(list)
    for path in Path(cumulative_upkeep.__file__).parent.rglob("*.py"):
        for name in type_names(path):
            homes[name].append(f"{path.parent.name}/{path.name}")
    assert {name: paths for name, paths in homes.items() if len(paths) > 2} == {}
