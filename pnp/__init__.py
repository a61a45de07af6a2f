"""Print-and-play kits from one YAML file. The names in `__all__` are public; all else is private."""

from importlib import import_module

TYPE_CHECKING = False  # typing takes a while to import, and the command cannot catch Ctrl-C yet
if TYPE_CHECKING:
    from typing import Any

    from pnp.model.findings import GameError, OptionError
    from pnp.model.scene import Click, Scene, Shown, Tray
    from pnp.pipeline.library import balance, build, check, export, load, simulate, tune
    from pnp.rules.box import Box
    from pnp.rules.engine import CHANCE, Engine
    from pnp.rules.needs import Needs
    from pnp.rules.on_table import OnTable
    from pnp.rules.values import Range, RuleError

__all__ = [
    "CHANCE",
    "Box",
    "Click",
    "Engine",
    "GameError",
    "Needs",
    "OnTable",
    "OptionError",
    "Range",
    "RuleError",
    "Scene",
    "Shown",
    "Tray",
    "balance",
    "build",
    "check",
    "export",
    "load",
    "simulate",
    "tune",
]

# Each is imported when it is first used, so that a command pays only for the stages that it runs.
_HOMES = {
    "model.findings": ("GameError", "OptionError"),
    "model.scene": ("Click", "Scene", "Shown", "Tray"),
    "pipeline.library": ("balance", "build", "check", "export", "load", "simulate", "tune"),
    "rules.box": ("Box",),
    "rules.engine": ("CHANCE", "Engine"),
    "rules.needs": ("Needs",),
    "rules.on_table": ("OnTable",),
    "rules.values": ("Range", "RuleError"),
}


def __getattr__(name: str) -> "Any":
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"pnp.{module}"), name)
    raise AttributeError(f"module 'pnp' has no attribute '{name}'")


def __dir__() -> list[str]:
    return list(__all__)
