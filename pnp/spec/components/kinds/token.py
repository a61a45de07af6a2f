from functools import partial

from pnp.spec.components.declaration import SAFE_MARGIN, WORTH_KEY, Kind
from pnp.spec.components.flat import FLAT_KEYS, read_flat
from pnp.spec.yaml import value_types as v

_KEYS = {
    "size": v.SIZE.key("`[width, height]`, one length, or a size's name from `pnp list`", (20.0,)),
    **FLAT_KEYS,
    **WORTH_KEY,
}

KIND = Kind("A token, counter or tile", _KEYS, partial(read_flat, safe=SAFE_MARGIN), flat=True, smallest=3.0)
