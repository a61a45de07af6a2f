from functools import partial

from pnp.spec.components.declaration import SAFE_MARGIN, Kind
from pnp.spec.components.flat import FLAT_KEYS, read_flat
from pnp.spec.yaml import value_types as v

_KEYS = {
    "size": v.SIZE.key(
        "Required. A board that is larger than the paper is printed as tiles to glue together"
    ),
    **FLAT_KEYS,
}

KIND = Kind("A board or a mat", _KEYS, partial(read_flat, safe=SAFE_MARGIN), flat=True, smallest=24.0)
