"""A build hook that copies Font Awesome's solid and regular icons, and their licence, into the wheel.

The whole of fontawesomefree is 87 MB, so only the build needs it. The copies get a folder of their own
beside `pnp`, because an editable install has no `pnp` folder to put them in.
"""

from importlib.resources import files
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_PARTS = ("svgs/solid", "svgs/regular", "LICENSE.txt")


class IconHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        source = Path(str(files("fontawesomefree")), "static", "fontawesomefree")
        build_data["force_include"] |= {str(source / part): f"pnp_fontawesome/{part}" for part in _PARTS}
