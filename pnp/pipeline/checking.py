"""The full check, and the quick check that runs before any kit is written."""

from functools import partial

from pnp.checks.suite import Verdict, run_checks
from pnp.draw.painter import Painter
from pnp.model.findings import Finding, GameError, has_errors
from pnp.model.game import Game
from pnp.model.progress import Progress
from pnp.pipeline.reports import Checked


def check_game(
    game: Game,
    *,
    games: int | None = None,
    seed: int = 0,
    allow_code: bool = False,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Checked:
    playing = partial(progress, "Playing") if progress else None
    verdict = run_checks(
        game,
        Painter(),
        quick=False,
        games=games,
        seed=seed,
        allow_code=allow_code,
        jobs=jobs,
        progress=playing,
    )
    return Checked(
        game=game.name, played=verdict.played, findings=(*_wrong_products(game), *verdict.findings)
    )


def _wrong_products(game: Game) -> tuple[Finding, ...]:
    if not any(component.products for component in game.components.values()):
        return ()
    from pnp.targets.product_names import check_products
    from pnp.targets.services.catalogue import services

    try:
        check_products(game, services(game.source.home))
    except GameError as problem:
        return problem.findings
    return ()


def quick_check(
    game: Game, painter: Painter, *, force: bool, allow_code: bool, for_export: bool = False
) -> Verdict:
    """Raises GameError if it finds an error, unless forced."""
    verdict = run_checks(game, painter, quick=True, for_export=for_export, allow_code=allow_code)
    if has_errors(verdict.findings) and not force:
        raise GameError(verdict.findings)
    return verdict
