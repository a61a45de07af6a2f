import pytest

from tests.support.online import stand_in_web


@pytest.fixture(autouse=True)
def web(monkeypatch):
    """For every test here, so that none can look up or reach a real host."""
    with stand_in_web(monkeypatch) as web:
        yield web
