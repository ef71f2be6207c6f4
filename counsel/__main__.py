"""`python -m counsel` is the `counsel` command."""

from counsel.cli import main

if __name__ == "__main__":
    main()
