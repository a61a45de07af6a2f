"""The target `tts`."""

from functools import partial

from pnp.targets.shared.web_folder import BASE_URL
from pnp.targets.target import FileMaker, Request, Target


def _prepare(request: Request) -> FileMaker:
    from pnp.targets.tts.save import tts_files

    return partial(tts_files, base_url=request[BASE_URL])


TTS = Target(name="tts", help="A Tabletop Simulator save", prepare=_prepare, options=(BASE_URL,))
