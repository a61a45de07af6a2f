"""The target `playtest`."""

from pnp.targets.target import FileMaker, Request, Target


def _prepare(request: Request) -> FileMaker:
    from pnp.targets.playtest.kits import tester_files

    return tester_files


PLAYTEST = Target(
    name="playtest",
    help="One zip for remote testers",
    prepare=_prepare,
    print_keys=("backs", "bleed", "ink", "sleeves"),
    takes_only=False,
)
