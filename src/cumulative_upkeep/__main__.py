"""The `upkeep` command, which `python -m cumulative_upkeep` runs too."""


def run() -> None:
    try:
        from .cli import main  # Loading takes long enough for a Ctrl-C to land in it.

        main(prog_name="upkeep")
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    run()
