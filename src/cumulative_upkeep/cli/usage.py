"""`--help` and usage errors in the user's language. click parses; the wording is ours.

A command's English help stands beside its options, and its translations are in `help.ftl`.
"""

import re
from collections.abc import Iterator
from inspect import cleandoc

import click

from ..explain.messages import Language, has_message, message

_PLACEHOLDER = re.compile(r"INTEGER RANGE|[A-Z][A-Z_]+")


def help_text(context: click.Context, language: Language) -> str:
    page = context.make_formatter()
    page.write(usage_line(context, language) + "\n\n")
    with page.indentation():
        page.write_text(_about(context, language))
    sections = {"usage-options": _options, "usage-commands": _commands}
    for title, rows_of in sections.items():
        if rows := list(rows_of(context, language)):
            page.write(f"\n{message(language, title)}\n")
            with page.indentation():
                page.write_dl(rows)
    return page.getvalue().rstrip("\n")


def usage_line(context: click.Context, language: Language) -> str:
    pieces = _placeholders(" ".join(context.command.collect_usage_pieces(context)), language)
    return message(language, "usage-line", words=f"{context.command_path} {pieces}")


def problem(error: click.UsageError, language: Language) -> str:
    """What is wrong with a command line."""
    key, details = _diagnosis(error, language)
    return message(language, key, **details) if key else error.format_message()


def _diagnosis(error: click.UsageError, language: Language) -> tuple[str | None, dict[str, str]]:
    match error:
        case click.NoSuchOption(option_name=name, possibilities=[close, *_]):
            return "usage-misspelt-option", {"name": name, "close": close}
        case click.NoSuchOption(option_name=name):
            return "usage-unknown-option", {"name": name}
        case click.BadOptionUsage(option_name=name):
            # The parser raises this without a context, so only its words tell the two apart.
            needs_one = "requires" in error.message
            return "usage-needs-value" if needs_one else "usage-takes-no-value", {"name": name}
        case click.MissingParameter(param=click.Argument() as argument):
            name = (argument.metavar or argument.human_readable_name).rstrip(".")
            return "usage-missing", {"name": _placeholders(name, language)}
        case click.BadParameter(param=click.Option() as option):
            key, details = _expected(option.type)
            given = error.message.partition(" is not ")[0].strip("'")  # It is kept nowhere else.
            return key, {"name": option.opts[0], "given": given[:80], **details}
    if extra := re.fullmatch(r"Got unexpected extra arguments? \((.*)\)", error.message, re.DOTALL):
        return "usage-extra", {"words": extra[1]}
    return None, {}


def _expected(kind: object) -> tuple[str | None, dict[str, str]]:
    match kind:
        case click.Choice(choices=choices):
            return "usage-choice", {"choices": ", ".join(choices)}
        case click.IntRange(min=least, max=None):
            return "usage-at-least", {"least": str(least)}
        case click.IntRange(min=least, max=most):
            return "usage-between", {"least": str(least), "most": str(most)}
    if kind is click.INT or kind is click.FLOAT:
        return "usage-whole" if kind is click.INT else "usage-number", {}
    return None, {}


def _key(context: click.Context) -> str:
    """`help-cards-import` for `upkeep cards import`, and `help-upkeep` for `upkeep` itself."""
    above = context.parent
    return f"{_key(above) if above and above.parent else 'help'}-{context.command.name}"


def _about(context: click.Context, language: Language) -> str:
    return _translated(language, _key(context)) or cleandoc(context.command.help or "")


def _options(context: click.Context, language: Language) -> Iterator[tuple[str, str]]:
    for option in context.command.get_params(context):
        if not isinstance(option, click.Option) or not (row := option.get_help_record(context)):
            continue
        flag = max(option.opts, key=len).lstrip("-")
        text = _translated(language, f"{_key(context)}--{flag}", f"help--{flag}")
        extra = option.get_help_extra(context)
        notes = [message(language, "usage-variable", name=v) for v in extra.get("envvars", ())]
        if "default" in extra:
            notes.append(message(language, "usage-default", value=extra["default"]))
        yield _placeholders(row[0], language), "  ".join([text or option.help or "", *notes])


def _commands(context: click.Context, language: Language) -> Iterator[tuple[str, str]]:
    group = context.command
    if isinstance(group, click.Group):
        for name in group.list_commands(context):
            if command := group.get_command(context, name):
                about = _about(click.Context(command, context, name), language)
                yield name, " ".join(about.partition("\n\n")[0].split())


def _translated(language: Language, *keys: str) -> str | None:
    if language == "en":
        return None
    return next((message(language, key) for key in keys if has_message(language, key)), None)


def _placeholders(text: str, language: Language) -> str:
    """FILE, NAME and the like, and click's names for numbers."""

    def word(found: re.Match[str]) -> str:
        is_number = found[0] in ("INTEGER", "INTEGER RANGE", "FLOAT")
        return "N" if is_number else message(language, "usage-placeholder", word=found[0])

    return _PLACEHOLDER.sub(word, text)
