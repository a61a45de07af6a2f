"""What is measured, and the figure that each measurement has to reach."""

import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from time import process_time

import pnp
from benchmarks import peer, verify
from benchmarks.balancing import balance_against_training
from benchmarks.decks import PHOTOS, write_deck, write_trading_deck
from benchmarks.long_book import long_against_short
from benchmarks.random_games import beside_open_spiel
from benchmarks.table import Line, Target, figure, file_size, memory, seconds
from benchmarks.timing import OUTPUT, Job, Runs, in_turns, note
from pnp.model.game import Game
from pnp.rules.loading import bundled_engines

_PNP = (sys.executable, "-m", "pnp")
_SHEETS = "output/deck/sheets.pdf"
_FASTER = "{} times as fast"
_SIMULATED, _SIMULATED_GAMES, _SIMULATION_RUNS = "elemental-cycle", 1200, 3
_BOTS = ("random", "heuristic", "mcts")
_SOFT_SHADOWS = 2  # of a trading card: its panel's and its badge's
_CLICKED_STARTERS, _CLICKS_A_RUN = ("konane", "potion-fair"), 3
_PLAY_SECONDS = 1.0  # for each engine and bot


class Bench:
    """Each public method measures one row of `ROWS`. With no `peer_python`, pnp runs alone."""

    def __init__(self, scratch: Path, peer_python: str | None, runs: int, long_runs: int) -> None:
        self._scratch = scratch
        self._peer_python = peer_python
        self._runs, self._long_runs = runs, long_runs

    def pdf(self) -> Iterator[Line]:
        ours, theirs = self._beside_peer(*self._pdf_jobs(500, self._runs))
        yield _race("500 cards, PDF", ours, theirs, Target(_FASTER, 20, 40))
        yield Line("500 cards, peak memory", memory(ours.peak_bytes), _peer_memory(theirs))
        size, target = ours.output_bytes, Target("{} kB", 1000, 400, at_most=True)
        yield Line("500 cards, the PDF's size", file_size(size), _peer_size(theirs), size / 1e3, target)

    def big(self) -> Iterator[Line]:
        small, _ = self._pdf_jobs(500, self._runs)
        tenth, ours, theirs = self._beside_peer(small, *self._pdf_jobs(5000, self._long_runs))
        yield _race("5,000 cards, PDF", ours, theirs, Target(_FASTER, 50, 100))
        share = ours.peak_bytes / theirs.peak_bytes if theirs else None
        target = Target("{} of it", 0.5, at_most=True)
        yield Line("5,000 cards, peak memory", memory(ours.peak_bytes), _peer_memory(theirs), share, target)
        yield Line("5,000 cards, the PDF's size", file_size(ours.output_bytes), _peer_size(theirs))
        yield Line(
            "5,000 cards against 500",
            seconds(ours.times),
            f"500 cards: {seconds(tenth.times)}",
            ours.seconds / tenth.seconds,
            Target("{} times as long", 11, at_most=True),
        )

    def png(self) -> Iterator[Line]:
        inputs = self._scratch / "100"
        deck = write_deck(inputs, 100)

        def check(folder: Path, _: str) -> int:
            return verify.card_images(folder / "output", deck)

        ours, theirs = self._beside_peer(
            Job("pnp, 100 PNGs", _build("--format", "png"), inputs, check, self._runs),
            Job("protograf, 100 PNGs", self._peer_command, inputs, check, self._runs, {"CARD_IMAGES": "1"}),
        )
        yield _race("100 cards, PNG", ours, theirs, Target(_FASTER, 3, 5))

    def photos(self) -> Iterator[Line]:
        inputs = self._scratch / "photos"
        deck = write_deck(inputs, 500, photos=True)
        photos = sorted(inputs.glob("art/*.jpg"))

        def check(folder: Path, _: str) -> int:
            verify.photos_in(folder / _SHEETS, photos)
            return verify.deck_pdf(folder / _SHEETS, deck, embeds_font=True)

        (ours,) = in_turns(Job("pnp, photographs", _build("--format", "pdf"), inputs, check, self._runs))
        given = sum(photo.stat().st_size for photo in photos)
        yield Line(
            f"500 cards that share {PHOTOS} JPEGs",
            f"{file_size(ours.output_bytes)} in {seconds(ours.times)}",
            f"the JPEGs: {file_size(given)}",
            ours.output_bytes / given,
            Target("{} times as large", 1.2, at_most=True),
        )

    def trading(self) -> Iterator[Line]:
        inputs = self._scratch / "trading"
        deck = write_trading_deck(inputs, 500)

        def check(folder: Path, _: str) -> int:
            verify.images_in(folder / _SHEETS, PHOTOS + _SOFT_SHADOWS)
            return verify.deck_pdf(folder / _SHEETS, deck, embeds_font=True)

        trading = Job("pnp, trading cards", _build("--format", "pdf"), inputs, check, self._runs)
        plain, ours = in_turns(self._pdf_jobs(500, 0)[0], trading)
        yield Line(
            "500 trading cards, each shadow stored once",
            f"{file_size(ours.output_bytes)} in {seconds(ours.times)}",
            f"the plain deck: {seconds(plain.times)}",
            ours.seconds / plain.seconds,
            Target("{} times as long", 4, at_most=True),
        )

    def edit(self) -> Iterator[Line]:
        from benchmarks.edit_to_screen import BROWSERS, measure

        verify.need(any(map(shutil.which, BROWSERS)), "the edit row needs Chromium, and none was found")
        inputs = self._scratch / "edited"
        deck = write_deck(inputs, 500)

        def check(folder: Path, _: str) -> int:
            verify.need(list(folder.glob("output/deck/sheets/*.svg")), "there are no SVG sheets")
            return verify.deck_pdf(folder / _SHEETS, deck, embeds_font=True)

        (cold,) = in_turns(Job("pnp, 500 cards, PDF and SVG", _build(), inputs, check, self._runs))
        times = measure(inputs, self._runs)
        yield Line(
            "One card of 500, from edit to screen",
            seconds(times),
            f"a cold build of PDF and SVG: {seconds(cold.times)}",
            median(times) / cold.seconds,
            Target("{} of it", 0.5, at_most=True),
        )

    def click(self) -> Iterator[Line]:
        from benchmarks.click_to_screen import BROWSERS, measure

        verify.need(any(map(shutil.which, BROWSERS)), "the click row needs Chromium, and none was found")
        for game in (*bundled_engines(), *_CLICKED_STARTERS):

            def check(folder: Path, _: str, game: str = game) -> int:
                return verify.kits(folder / "output", [game])

            (cold,) = in_turns(Job(f"pnp build {game}", (*_PNP, "build", game), None, check, self._runs))
            times = measure(game, _CLICKS_A_RUN * self._runs)
            yield Line(
                f"{game}, from a click to the screen",
                seconds(times),
                f"a cold build: {seconds(cold.times)}",
                median(times) / cold.seconds,
                Target("{} of it", 0.2, at_most=True),
            )

    def simulate(self) -> Iterator[Line]:
        reports: set[str] = set()

        def check(_: Path, printed: str) -> int:
            return verify.simulation(printed, _SIMULATED_GAMES, reports)

        command = (*_PNP, "simulate", _SIMULATED, "--games", str(_SIMULATED_GAMES), "--json", "--jobs")
        runs = min(self._runs, _SIMULATION_RUNS)
        two, one = in_turns(*(Job(f"simulate --jobs {n}", (*command, n), None, check, runs) for n in "21"))
        yield Line(
            f"`pnp simulate {_SIMULATED}`, {_SIMULATED_GAMES:,} games, 2 jobs",
            seconds(two.times),
            f"1 job: {seconds(one.times)}",
            one.seconds / two.seconds,
            Target(_FASTER, 1.6, 1.9),
        )

    def kits(self) -> Iterator[Line]:
        games = bundled_engines()

        def check(folder: Path, _: str) -> int:
            return verify.kits(folder / "output", games)

        (ours,) = in_turns(Job("pnp, every kit", (*_PNP, "build"), None, check, self._runs))
        made = f"{seconds(ours.times)}, {memory(ours.peak_bytes)}, {file_size(ours.output_bytes)} of files"
        yield Line(f"All {len(games)} kits, `pnp build`", made)

    def engines(self) -> Iterator[Line]:
        for name in bundled_engines():
            game = pnp.load(name)
            rates = ", ".join(f"{bot} {figure(_games_a_second(game, bot))}" for bot in _BOTS)
            note(f"{name}: {rates}")
            yield Line(f"Games a second, {name}, {game.players} seated", rates)

    def rules(self) -> Iterator[Line]:
        return beside_open_spiel()

    def book(self) -> Iterator[Line]:
        return long_against_short(self._scratch / "book", min(self._runs, 3))

    def balance(self) -> Iterator[Line]:
        return balance_against_training(self._scratch)

    @property
    def _peer_command(self) -> tuple[str, ...]:
        return (self._peer_python, str(peer.SCRIPT), "-d", OUTPUT) if self._peer_python else ()

    def _beside_peer(self, *jobs: Job) -> list[Runs]:
        return in_turns(*(job if job.command else job._replace(runs=0) for job in jobs))

    def _pdf_jobs(self, count: int, peer_runs: int) -> tuple[Job, Job]:
        inputs = self._scratch / str(count)
        deck = write_deck(inputs, count)

        def check(name: str, embeds_font: bool) -> Callable[[Path, str], int]:
            return lambda folder, _: verify.deck_pdf(folder / name, deck, embeds_font=embeds_font)

        cards = f"{count:,} cards"
        return (
            Job(f"pnp, {cards}", _build("--format", "pdf"), inputs, check(_SHEETS, True), self._runs),
            Job(
                f"protograf, {cards}",
                self._peer_command,
                inputs,
                check("output/sheets.pdf", False),
                peer_runs,
            ),
        )


ROWS = (
    "pdf",
    "big",
    "png",
    "photos",
    "trading",
    "edit",
    "click",
    "simulate",
    "kits",
    "book",
    "engines",
    "balance",
    "rules",
)
PEER_ROWS = frozenset({"pdf", "big", "png"})


def _build(*options: str) -> tuple[str, ...]:
    return *_PNP, "build", "deck.yaml", *options


def _race(job: str, ours: Runs, theirs: Runs, target: Target) -> Line:
    if not theirs:
        return Line(job, seconds(ours.times), target=target)
    other = f"protograf: {seconds(theirs.times)}"
    return Line(job, seconds(ours.times), other, theirs.seconds / ours.seconds, target)


def _peer_memory(runs: Runs) -> str:
    return f"protograf: {memory(runs.peak_bytes)}" if runs else ""


def _peer_size(runs: Runs) -> str:
    return f"protograf: {file_size(runs.output_bytes)}" if runs else ""


def _games_a_second(game: Game, bot: str) -> float:
    """Games per second of CPU time on one core, not counting loading.

    Batches grow until one is long enough.
    """
    games = 1
    while True:
        started = process_time()
        report = pnp.simulate(game, games=games, bots=bot, jobs=1)
        took = process_time() - started
        verify.need(report.games == games and not report.findings, f"{game.name} broke down under {bot}")
        if took >= _PLAY_SECONDS:
            return games / took
        games = max(games + 1, min(games * 20, round(games * 1.2 * _PLAY_SECONDS / took)))
