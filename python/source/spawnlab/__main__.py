"""The `spawnlab` command."""

import signal
import sys

from . import _native


def main() -> int:
    # Python's own handler would only act once the command has ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.command(["spawnlab", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
