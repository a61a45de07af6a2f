import pytest

from pnp.text import fallback, families, installed, typeset


@pytest.fixture
def font_folder(tmp_path, monkeypatch):
    """An empty folder that stands for all the installed fonts."""
    folder = tmp_path / "installed"
    folder.mkdir()
    monkeypatch.setattr(installed, "font_folders", lambda: (folder,))
    caches = families.font_of, fallback.font_stack, typeset._fitted
    for cache in caches:
        cache.cache_clear()
    yield folder
    for cache in caches:
        cache.cache_clear()
