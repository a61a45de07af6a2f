"""The targets that `pnp export` knows."""

from collections.abc import Iterable
from typing import Any

from pnp.targets.cutter.target import CUTTER
from pnp.targets.images.target import IMAGES
from pnp.targets.playtest.target import PLAYTEST
from pnp.targets.printshop.target import PRINTSHOP
from pnp.targets.services.catalogue import Service
from pnp.targets.services.target import SERVICE_OPTIONS, service_target
from pnp.targets.target import Option, Target
from pnp.targets.tts.target import TTS

BUILT_IN = (PRINTSHOP, CUTTER, TTS, IMAGES, PLAYTEST)
OPTIONS: dict[str, Option[Any]] = {
    option.name: option
    for options in (SERVICE_OPTIONS, *(target.options for target in BUILT_IN))
    for option in options
}


def targets(services: Iterable[Service]) -> dict[str, Target]:
    """A project's own service keeps its name, even if a later release adds a target of that name."""
    known = {service.name: service_target(service) for service in services}
    return known | {target.name: target for target in BUILT_IN if target.name not in known}
