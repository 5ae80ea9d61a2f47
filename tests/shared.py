"""The reference files beside the checkout, which the repository does not carry."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"


def missing(reason):
    """Skip for want of something outside the repository, except in CI, where it is a failure."""
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def shared(relative):
    """The path of a reference file. Call it inside a test or a fixture."""
    path = SHARED / relative
    if not path.exists():
        missing(f"needs ../shared/{relative}")
    return path
