"""`python -m cas_timex` is the `cas-timex` command."""

from cas_timex.cli.main import main

if __name__ == "__main__":
    main()
