import sys

from api.cli import main

if __name__ == "__main__":  # each worker process imports this module too
    sys.exit(main())
