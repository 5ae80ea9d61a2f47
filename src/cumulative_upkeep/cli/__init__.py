"""Arguments and terminal output. No rules."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

from ..formats.errors import error_object
from .common import Output, output_options
from .terminal import clean

COMMANDS = (
    "owed", "play", "check", "plan", "deck", "forecast", "serve",
    "cards", "examples", "rules", "missed",
)  # fmt: skip
"""Each is the `command` of the module of that name, imported only when it is asked for."""

_INTERRUPTED = 130
_PIPE_CLOSED = 141
_FIRST_STEPS = (
    ('owed "Mystic Remora" --age 2', "cli-try-owed"),
    ('play --board "Mystic Remora age 2, 3 Island"', "cli-try-play"),
    ('plan --board "Mystic Remora age 2, Braid of Fire age 1, 1 Island"', "cli-try-plan"),
    ("examples", "cli-try-examples"),
    ("rules", "cli-try-rules"),
    ("serve", "cli-try-serve"),
    ("--help", "cli-try-help"),
)


@contextmanager
def _ending_well(wants_json: bool) -> Iterator[None]:
    """End quietly on Ctrl-C or a closed pipe, and give a usage error its JSON object."""
    try:
        try:
            yield
        except click.UsageError as error:
            text = clean(error.format_message())
            if wants_json:
                Output(json=True).emit(error_object(text))
            raise click.UsageError(text, error.ctx) from None
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None
    except BrokenPipeError:
        # Python flushes standard output once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise SystemExit(_PIPE_CLOSED) from None


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            from difflib import get_close_matches

            close = get_close_matches(args[0], COMMANDS, n=1)
            hint = f"Did you mean {close[0]!r}?" if close else f"Try {', '.join(COMMANDS)}."
            ctx.fail(f"No such command {args[0]!r}. {hint}")
        return super().resolve_command(ctx, args)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["wants_json"] = "--json" in args
        with _ending_well(ctx.meta["wants_json"]):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _ending_well(ctx.meta["wants_json"]):
            return super().invoke(ctx)


@click.group(
    "upkeep",
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="cumulative-upkeep", message="upkeep %(version)s")
@output_options
def main(out: Output) -> None:
    """Magic's cumulative upkeep: what you owe, what happens, and by which rule."""
    if click.get_current_context().invoked_subcommand:
        return
    tries = {f"upkeep {words}": out.say(key) for words, key in _FIRST_STEPS}
    if out.json:
        out.emit({"try": [{"command": words, "text": text} for words, text in tries.items()]})
        return
    out.paragraph(out.say("cli-welcome"))
    for words, text in tries.items():
        out.line()
        out.line("  ", (words, "strong"))
        out.paragraph(text, indent=6)
