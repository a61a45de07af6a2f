"""The option that says where an export's folder will be on the web."""

from urllib.parse import quote, urlsplit

from pnp.targets.target import Option


def _folder_address(url: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc or any(sign in url for sign in "?# \n"):
        raise ValueError(f"'{url}' is not a folder's web address, such as https://example.com/game")
    return url


def web_address(base_url: str, name: str) -> str:
    return f"{base_url.rstrip('/')}/{quote(name)}"


BASE_URL: Option[str | None] = Option(
    "base_url",
    "URL",
    "the web address that you will upload the folder to",
    _folder_address,
    None,
    "local files",
)
