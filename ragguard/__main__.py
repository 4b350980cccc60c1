"""`python -m ragguard`."""

import sys

from ragguard.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
