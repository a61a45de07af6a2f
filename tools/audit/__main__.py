"""python -m tools.audit [GAME...]"""

import sys
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path

import click

from pnp.model.installation import bundled_root
from pnp.spec.project import games_in
from tools.audit.mutant import Mutant
from tools.audit.reasons import SURVIVORS, read_reasons
from tools.audit.report import audit, sample, table


@click.command()
@click.argument("names", metavar="[GAME]...", nargs=-1, type=click.Choice(list(games_in(bundled_root()))))
@click.option("--only", default="*", help='Mutants with such a name, as in "cut: *".')
@click.option("--sample", "size", type=click.IntRange(1), help="Only so many of each kind in each game.")
@click.option("--seed", default=0, help="For --sample.")
@click.option(
    "--games",
    type=click.Choice(["quick", "as needed", "full"]),
    default="as needed",
    help="Which check the survivors face. By default the full one, unless they have a reason.",
)
@click.option("--reasons", "path", type=click.Path(exists=True, path_type=Path), default=SURVIVORS)
@click.option("--jobs", type=click.IntRange(1), help="Processes; one a core by default.")
@click.option("--verbose", "-v", is_flag=True, help="Show each mutant, with its error or its reason.")
def main(
    names: tuple[str, ...],
    only: str,
    size: int | None,
    seed: int,
    games: str,
    path: Path,
    jobs: int | None,
    verbose: bool,
) -> None:
    """Damage the bundled games in every way, and see that the check catches what breaks them."""

    def choose(mutants: list[Mutant]) -> list[Mutant]:
        named = [mutant for mutant in mutants if fnmatchcase(mutant.name, only)]
        return sample(named, size, seed) if size else named

    bundled, reasons = games_in(bundled_root()), read_reasons(path)
    failures = [f"{name}: stale reasons: there is no such game" for name in reasons if name not in bundled]
    audits = []
    with ProcessPoolExecutor(jobs) as pool:
        each = map if jobs == 1 else partial(pool.map, chunksize=4)
        for name in names or bundled:
            click.echo(f"Damaging {name}", err=True)
            watch = click.echo if verbose else None
            audits.append(
                audit(name, reasons.get(name, []), choose=choose, games=games, each=each, watch=watch)
            )
            failures += (f"{name}: {failure}" for failure in audits[-1].failures)
    click.echo(table(audits))
    for failure in failures:
        click.echo(failure, err=True)
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
