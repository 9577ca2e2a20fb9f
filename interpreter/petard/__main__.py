"""The process's entry point."""

import atexit
import gc


def start() -> None:
    # Loading makes many objects that last and little garbage, so the collector's default pace only costs time;
    # so does its last pass, over a heap that is about to be dropped.
    gc.set_threshold(100_000, 20, 100)
    atexit.register(gc.freeze)
    from petard.cli import main

    main(prog_name="petard")


if __name__ == "__main__":
    start()
