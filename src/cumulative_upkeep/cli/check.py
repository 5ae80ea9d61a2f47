"""`upkeep check`."""

import click

from ..model.rules import Edition
from ..service.check import check
from .common import EXPECTATION_FAILED, Output, output_options, rules_option
from .positions import scenarios_from


@click.command("check")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--verbose", "-v", is_flag=True, help="List the scenarios that pass, too.")
@rules_option
@output_options
def command(out: Output, files: tuple[str, ...], verbose: bool, edition: Edition | None) -> None:
    """Play scenarios, and compare each with its `expect`.

    The exit status is 1 if an expectation does not hold.
    """
    scenarios = [one for file in files for one in scenarios_from(file, edition=edition)]
    result = check(scenarios, out.voice)
    for report in result["scenarios"]:
        place = f"{report['file']}:{report['line']}"
        if not report["expectations"]:
            out.warn(out.say("check-nothing", place=place))
        if out.json:
            continue
        title = report["title"] or ""
        if report["failures"]:
            out.line((out.say("check-fail"), "bad"), f"  {place}  ", (title, "strong"))
        elif verbose:
            out.line((out.say("check-pass"), "good"), f"  {place}  ", title)
        for failure in report["failures"]:
            lead = out.say("check-line", line=str(failure["line"] or report["line"])) + " "
            out.paragraph(failure["text"], indent=6, lead=(lead, "faint"))
    if out.json:
        out.emit(result)
    else:
        counts = out.say("check-counts", passed=result["passed"], failed=result["failed"])
        out.line((counts, "bad" if result["failed"] else "good"))
    if result["failed"]:
        raise SystemExit(EXPECTATION_FAILED)
