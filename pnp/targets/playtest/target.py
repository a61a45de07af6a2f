"""The target `playtest`."""

from functools import partial

from pnp.targets.target import FileMaker, Option, Request, Target

CHANGES = Option("changes", None, "add what has changed since `pnp printed`", bool, False)
SINCE: Option[str | None] = Option(
    "since", "NAME", "like --changes, but compare with the printed copy of this name", str, None
)


def _prepare(request: Request) -> FileMaker:
    from pnp.targets.playtest.kits import tester_files

    since = request[SINCE]
    return partial(tester_files, with_changes=request[CHANGES] or since is not None, since=since)


PLAYTEST = Target(
    name="playtest",
    help="One zip for remote testers",
    prepare=_prepare,
    options=(CHANGES, SINCE),
    print_keys=("backs", "bleed", "ink", "sleeves"),
    takes_only=False,
)
