"""Checks what a component's `product` names."""

from collections.abc import Mapping

from pnp.model.findings import Finding, GameError, suggest
from pnp.model.game import Game
from pnp.targets.registry import BUILT_IN
from pnp.targets.services.catalogue import Service
from pnp.targets.services.matching import suits


def check_products(game: Game, services: Mapping[str, Service]) -> None:
    """Raises GameError for every `product` that names an unknown service or an unsuitable product."""
    findings = []
    for component in game.components.values():
        for target, name in component.products.items():
            if fault := _naming_fault(game, component.name, target, name, services):
                where = component.lines.get("product", component.where)
                message = f"product of {component.name}: {fault}"
                findings.append(Finding("error", "unknown-product", message, where, component=component.name))
    if findings:
        raise GameError(findings)


def _naming_fault(game: Game, component: str, target: str, name: str, services: Mapping[str, Service]) -> str:
    if target not in services:
        if any(target == other.name for other in BUILT_IN):
            return f"{target} has no products, as it takes any size; leave it out"
        return f"there is no service '{target}'; {suggest(target, services)}"
    service, own = services[target], game.components[component]
    if own.kind == "stock":
        return ""  # any stock part is allowed, since the data does not list them
    if name not in service.products:
        return f"{service.title} has no product '{name}'; {suggest(name, service.products)}"
    product = service.products[name]
    if product.use == "box" and not product.panels:
        return (
            f"pnp does not know where the panels of {name} are; add its `panels` in "
            "layouts/data/services.yaml"
        )
    for piece in own.pieces:
        if not suits(product, piece):
            suited = [other.name for other in service.products.values() if suits(other, piece)]
            return f"this {own.kind} cannot be made as {name}; {suggest('', suited)}"
    return ""
