"""The target `tts`."""

from functools import partial
from urllib.parse import urlsplit

from pnp.targets.target import FileMaker, Option, Request, Target


def _folder_address(url: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc or any(sign in url for sign in "?# \n"):
        raise ValueError(f"'{url}' is not a folder's web address, such as https://example.com/game")
    return url


BASE_URL: Option[str | None] = Option(
    "base_url", "URL", "where the folder will be on the web", _folder_address, None, "local files"
)


def _prepare(request: Request) -> FileMaker:
    from pnp.targets.tts.save import tts_files

    return partial(tts_files, base_url=request[BASE_URL])


TTS = Target(name="tts", help="A Tabletop Simulator save", prepare=_prepare, options=(BASE_URL,))
