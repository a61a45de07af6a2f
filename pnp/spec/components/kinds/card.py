from functools import partial

from pnp.model.geometry import STANDARD_BLEED
from pnp.spec.components.declaration import Kind
from pnp.spec.components.flat import FLAT_KEYS, POKER, SIZE_HELP, read_flat
from pnp.spec.yaml import value_types as v

_KEYS = {"size": v.SIZE.key(SIZE_HELP, POKER), **FLAT_KEYS}

KIND = Kind("A card", _KEYS, partial(read_flat, safe=STANDARD_BLEED), flat=True, smallest=10.0)
