import zipfile
from io import BytesIO

import pytest
from PIL import Image

import pnp
from pnp.model.installation import bundled_root
from pnp.model.printing import PrintOptions
from pnp.spec.project import games_in
from pnp.targets.job import Job
from pnp.targets.registry import targets
from pnp.targets.services.catalogue import services
from pnp.targets.services.files import service_files
from tests.support.engines import bundled_game, bundled_painter
from tests.support.exports import BLUE, LANDSCAPE, RED, centre_of, exported
from tests.support.pages import page_sizes, page_texts, rasterise
from tests.support.projects import run, spec, tree, write
from tools.examples import follow_tutorial

TARGETS = list(targets(services(bundled_root()).values()))
ART = "components:\n  a: {kind: card, front: {elements: {art: {type: image, file: art.png}}}}\n"


@pytest.mark.parametrize("target", TARGETS)
def test_the_command_writes_a_folder_with_the_same_bytes_each_time(here, target):
    spec(here, LANDSCAPE)
    more = {"tts": ["--base-url", "https://example.com/x"], "cutter": ["--machine", "laser"]}.get(target, [])
    for out, jobs in (("one", 1), ("two", 2)):
        result = run("export", "game", "--to", target, "--out", out, "--jobs", jobs, *more)
        assert (result.exit_code, result.stderr) == (0, "")
        assert result.stdout.rstrip().endswith(target)
    assert tree(here / "one/game" / target) and tree(here / "one") == tree(here / "two")


def test_a_playtest_zip_has_both_papers_and_not_the_designers_printer(here):
    write(here, "rules.md.j2", "# Rules\n\n{{ components.cards.total }}\n")
    body = LANDSCAPE + "rulebook: {template: rules.md.j2}\n"
    plain = (exported(here, body, "playtest").folder / "game-0.3.zip").read_bytes()
    write(here, "printer.yaml", "format: 1\nback_offset: [2, 3]\nflip: short\npaper: a3\nink: low\n")
    assert (exported(here, body, "playtest").folder / "game-0.3.zip").read_bytes() == plain
    with zipfile.ZipFile(BytesIO(plain)) as archive:
        files = {name.removeprefix("game-0.3/"): archive.read(name) for name in archive.namelist()}
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
    papers = {"a4": (210, 297), "letter": (215.9, 279.4)}
    pdfs = {
        f"{paper}/{name}.pdf": size
        for paper, size in papers.items()
        for name in ("sheets", "guide", "rulebook")
    }
    assert set(files) == {"README.txt", "rulebook.html", *pdfs}
    assert all(page_sizes(files[name])[0] == pytest.approx(size, abs=0.01) for name, size in pdfs.items())
    x, y = centre_of(rasterise(files["a4/sheets.pdf"]), RED, 4)
    assert centre_of(rasterise(files["a4/sheets.pdf"], 1), BLUE, 4) == pytest.approx((210 - x, y), abs=0.3)


def test_missing_art_stops_an_export_and_leaves_the_last_one(here):
    spec(here, ART)
    Image.new("RGB", (300, 400), RED).save(here / "art.png")
    assert "under 300" in run("export", "game", "--to", "makeplayingcards").stderr
    before = tree(here / "output")
    (here / "art.png").unlink()
    result = run("export", "game", "--to", "makeplayingcards")
    assert result.exit_code == 1 and "error" in result.stderr and "art.png" in result.stderr
    assert tree(here / "output") == before
    assert run("export", "game", "--to", "makeplayingcards", "--force").exit_code == 0


def test_build_warns_of_an_export_only_once_the_game_has_changed(here):
    spec(here, LANDSCAPE)
    run("export", "game", "--to", "printshop")
    assert "outdated" not in run("build", "game", "--format", "pdf").stderr
    spec(here, LANDSCAPE.replace("Mill", "Forge"))
    assert "pnp export game --to printshop" in run("build", "game", "--format", "pdf").stderr


def test_common_options_reach_the_export(here):
    spec(here, LANDSCAPE + "variants:\n  big: {components.cards.count: 5}\n")
    assert (
        run("export", "game", "--to", "thegamecrafter", "--variant", "big", "--only", "cards:Mill").exit_code
        == 0
    )
    folder = here / "output/game.big/thegamecrafter"
    assert sorted(path.name for path in (folder / "cards").iterdir()) == [
        "Mill[back,5].png",
        "Mill[face,5].png",
    ]
    assert "only the part of the game" in page_texts(folder / "order.pdf")[0]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("gamecrafter", "did you mean 'thegamecrafter'"),
        ("thegamecrafter --bleed 3", "thegamecrafter does not use --bleed"),
        ("makeplayingcards --booklet small --cmyk", "does not use --booklet, --cmyk"),
        ("thegamecrafter --booklet small", "game has no rulebook"),
        ("playtest --back-offset 1,1", "does not use --back-offset"),
        ("playtest --only cards", "does not use --only"),
        ("printshop --icc nothing.icc", "there is no profile"),
        ("drivethrucards --icc game.yaml", "ICC"),
        ("cutter --machine cricket", "did you mean 'cricut'"),
        ("cutter --cut-color blue", "folds would be cut through"),
        ("cutter --score-color bleu", "--score-color: 'bleu' is not a colour"),
        ("cutter --paper 60x60 --machine silhouette", "too little room"),
        ("tts --base-url example.com", "not a folder's web address"),
    ],
)
def test_a_wrong_option_exits_2_and_writes_nothing(here, arguments, advice):
    spec(here, LANDSCAPE)
    result = run("export", "game", "--to", *arguments.split())
    assert result.exit_code == 2 and advice in result.stderr
    assert not tree(here / "output")


@pytest.mark.parametrize("target", TARGETS)
def test_a_game_with_nothing_to_print_is_no_fault(here, target):
    assert exported(here, "components:\n  cubes: {kind: stock, count: 2}\n", target).files


@pytest.mark.parametrize("target", ["drivethrucards", "printshop"])
def test_a_component_may_be_named_like_one_of_the_papers(here, target):
    written = exported(here, "components:\n  order: {kind: card}\n  Proof: {kind: card}\n", target)
    assert {"order.pdf", "order-2.pdf", "proof.pdf", "Proof-2.pdf"} <= set(written.files)


def test_the_tutorials_deck_goes_to_every_target(here):
    game = pnp.load(follow_tutorial(here))
    for target in TARGETS:
        written = pnp.export(game, to=target, machine="laser" if target == "cutter" else None)
        assert written.files and not any(finding.severity == "error" for finding in written.findings)


def test_progress_is_reported(here):
    steps = []
    exported(here, LANDSCAPE, "makeplayingcards", progress=lambda *step: steps.append(step))
    assert ("Writing images", 3, 4) in steps


@pytest.mark.parametrize("name", games_in(bundled_root()))
def test_a_bundled_game_matches_real_products(here, name):
    """Planning gives every finding, and draws no image."""
    game = bundled_game(name)
    pieces = list(game.printed_pieces())
    job = Job(
        game=game,
        pieces=pieces,
        whole=True,
        painter=bundled_painter(name),
        options=PrintOptions(),
        rulebook=None,
        folder=here,
    )
    service_files(job, services(here)["thegamecrafter"])
    assert [finding.message for finding in job.findings if finding.severity != "note"] == []
    assert job.summary.startswith(f"{sum(piece.count for piece in pieces):,} pieces")
