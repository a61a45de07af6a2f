"""The credits that the icons and art in use ask for."""

from collections.abc import Iterable

from pnp.model.faces import Asset
from pnp.rulebook.document import Block, Paragraph, Text


def credit_blocks(assets: Iterable[Asset]) -> tuple[Block, ...]:
    credits = sorted({asset.credit for asset in assets if asset.credit})
    return tuple(Paragraph((Text(credit),), small=True) for credit in credits)
