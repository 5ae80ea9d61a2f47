"""Any error as one line: where it happened, what is wrong, and by which rule."""

from ..model.errors import Suggestions, UpkeepError
from .phrases import cited, phrase
from .voice import Voice


def error_text(error: UpkeepError, voice: Voice) -> str:
    """`game.yaml, line 9, step 2: North can't pay … (rule 118.3)`."""
    text = _cause(error, voice)
    if error.rule is not None:
        rule = cited(error.edition.cite(error.rule), voice)
        text = voice.say("phrase-by-rule", text=text.removesuffix("."), rule=rule)
    # Line and step numbers are labels, and take no thousands separator.
    place = [
        error.file,
        error.line and voice.say("phrase-line", line=str(error.line)),
        error.step and voice.say("phrase-step", step=str(error.step)),
    ]
    where = ", ".join(part for part in place if part)
    return voice.say("phrase-at", where=where, text=text) if where else text


def _cause(error: UpkeepError, voice: Voice) -> str:
    details = {name: _argument(detail, voice) for name, detail in error.details.items()}
    try:
        if error.key == "limit-exceeded":
            details["what"] = voice.say(f"limit-{details['what']}")
        return voice.say(error.key, **details)
    except (LookupError, FileNotFoundError):
        # A caller's own error has no message here, and must not be hidden by a second one.
        return " ".join([error.key, *(f"({name}: {text})" for name, text in details.items())])


def _argument(detail: object, voice: Voice) -> str | int | float:
    """Numbers stay numbers, for the plural forms."""
    if isinstance(detail, int | float) and not isinstance(detail, bool):
        return detail
    if isinstance(detail, Suggestions):
        return voice.suggested(detail)
    if isinstance(detail, UpkeepError):
        return _cause(detail, voice)
    return phrase(detail, voice)
