"""The bundled scenarios. Each has a title in every language, the message `example-<name>`."""

from importlib.resources import files

_SUFFIX = ".yaml"


def names() -> list[str]:
    """In alphabetical order."""
    found = (entry.name for entry in files(__package__).iterdir())
    return sorted(name.removesuffix(_SUFFIX) for name in found if name.endswith(_SUFFIX))


def read(name: str) -> str:
    """An example's scenario file. A name that `names` does not list raises KeyError."""
    if name not in names():
        raise KeyError(name)
    return (files(__package__) / f"{name}{_SUFFIX}").read_text(encoding="utf-8")
