"""The target `tts`."""

from functools import partial

from pnp.targets.shared.web_folder import BASE_URL
from pnp.targets.target import FileMaker, Option, Request, Target, whole_number

SEED = Option(
    "seed",
    "S",
    "the random seed for shuffling and dealing a game that has `play` rules",
    whole_number(0, 10**9),
    0,
    "0",
)


def _prepare(request: Request) -> FileMaker:
    from pnp.targets.tts.save import tts_files

    return partial(tts_files, base_url=request[BASE_URL], seed=request[SEED])


TTS = Target(name="tts", help="A Tabletop Simulator save", prepare=_prepare, options=(BASE_URL, SEED))
