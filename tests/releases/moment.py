"""Running the product at a chosen time, so that stored sessions and games never grow old."""

import sys


def program_at(moment):
    """`eightoff`, with a clock that starts at this ISO time."""
    start = f"import time_machine; time_machine.travel({moment!r}).start()"
    return (sys.executable, "-c", f"{start}; from eightoff_site.cli import main; main()")
