import argparse
import asyncio
import resource
from pathlib import Path

import uvloop

from tests.benchmarks.load import busy, growth, players

parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.load")
parser.set_defaults(run=uvloop.run)
names = parser.add_subparsers(required=True)
beside = argparse.ArgumentParser(add_help=False)
beside.add_argument("--release", type=Path, help="a checkout of a release, to measure as well")

part = names.add_parser("busy", help=busy.__doc__, parents=[beside])
part.add_argument("--rounds", type=int, default=3)
part.add_argument("--games", type=int, default=6, help="for each socket in a round")
part.set_defaults(measure=busy.measure, run=asyncio.run)

part = names.add_parser("players", help=players.__doc__, parents=[beside])
part.add_argument("--count", type=int, nargs="+", default=[2000], help="players in each run")
part.add_argument("--seconds", type=int, default=60)
part.add_argument("--solver", action="store_true", help="ask for hints and reviews as well")
part.add_argument("--short", action="store_true", help="ask for short replies, as the table does")
part.set_defaults(measure=players.measure)

part = names.add_parser("growth", help=growth.__doc__)
part.add_argument("--games", type=int, default=10_000)
part.set_defaults(measure=growth.measure)

options = vars(parser.parse_args())
resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
run, measure = options.pop("run"), options.pop("measure")
run(measure(**options))
