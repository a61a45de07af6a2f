import pytest

from pnp.model.findings import Where
from pnp.spec.tables.reader import read_table
from pnp.spec.tables.table import TableOptions


class Result:
    """A table as plain values: a Cell would equal any other spelling of its number."""

    def __init__(self, table):
        self.table = table
        self.text = [list(table.headers)] + [
            list(map(str.__str__, map(str, row.cells))) for row in table.rows
        ]
        self.lines = [row.where.line for row in table.rows]
        self.found = [(finding.severity, finding.code, finding.where.line) for finding in table.findings]
        self.said = "\n".join(finding.message for finding in table.findings)


@pytest.fixture
def read(tmp_path):
    def read(content, name="cards.csv", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Result(read_table(path, TableOptions(**options), Where("game.yaml", 7)))

    return read
