import io
import time

import openpyxl
import pytest

from pnp.model import limits
from tests.support.online import PUBLIC_IP, SHEET, redirect, reply
from tests.support.projects import run, spec, tree, write

OLD = "Name,Cost\nScout,1\nMill,3\nTower,5\n"
NEW = "Name,Cost\nScout,2\nMill,3\nBoat,9\nFarm,8\n"
URL = "https://files.example/cards.csv"


def project(folder, url=URL, file="cards.csv"):
    spec(folder, f'components:\n  cards:\n    kind: card\n    table:\n      file: {file}\n      url: "{url}"')
    write(folder, "cards.csv", OLD)


def raw(*parts):
    return lambda request: request.wfile.write(b"".join(parts))


def endless(start, part, pause=0.0):
    def answer(request):
        request.wfile.write(start)
        while True:
            request.wfile.write(part)
            time.sleep(pause)

    return answer


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        for line in text.splitlines():
            sheet.append(line.split(","))
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_a_google_sheet_is_pulled_from_the_link_in_the_address_bar(here, web):
    project(here, SHEET)
    web.share_sheet(NEW)
    result = run("pull")
    assert result.stdout.splitlines() == [
        "Fetching https://docs.google.com/spreadsheets/d/1aB_c-D/export?format=csv&gid=7",
        "Fetching https://doc-0a-sheets.googleusercontent.com/export/7",
        "cards.csv: 1 row changed, 2 rows added, 1 row removed",
    ]
    assert (result.exit_code, (here / "cards.csv").read_text()) == (0, NEW)
    assert run("pull").stdout.endswith("cards.csv: no row has changed\n")


OK = b"HTTP/1.1 200 OK\r\n"
SIGN_IN = '\n<!DOCTYPE html><html lang="en"><title>Sign in</title>'
FAILURES = {
    "sign-in page": (reply(SIGN_IN, Content_Type="text/html"), "Anyone with the link"),
    "redirect to sign in": (redirect("https://accounts.google.com/ServiceLogin"), "Anyone with the link"),
    "401": (reply(SIGN_IN, 401), "Anyone with the link"),
    "404": (reply("no", 404), "404 Not Found; check that the sheet and its tab still exist"),
    "500": (reply(NEW, 500), "500 Internal Server Error; try again later"),
    "partial content": (reply(NEW, 206), "206"),
    "cut short": (raw(OK, b"Content-Length: 500\r\n\r\n", NEW.encode()), "connection was lost"),
    "cut in a chunk": (
        raw(OK, b"Transfer-Encoding: chunked\r\n\r\nff\r\n", NEW.encode()),
        "connection was lost",
    ),
    "cut with no length": (raw(OK, b"\r\n", NEW.encode()), "connection was lost"),
    "no answer": (raw(), "connection was lost"),
    "not HTTP": (raw(b"220 mail ready\r\n"), "not a valid web response"),
    "endless": (endless(OK + b"\r\nName,Cost\n", b"Scout,1\n" * 9000), "exceeds the limit of 1 MB"),
    "said to be huge": (raw(OK, b"Content-Length: 999999999999\r\n\r\n"), "exceeds the limit of 1 MB"),
    "compressed": (reply(NEW, Content_Encoding="gzip"), "compressed"),
    "redirect to this computer": (redirect("http://localhost/a.csv"), "may not lead to a private one"),
    "redirect to a private name": (redirect("https://printer.example/a.csv"), "private address 192.168.0.5"),
    "redirect to plain http": (redirect("http://files.example/a.csv"), "use the https:// address"),
    "redirect to a file": (redirect("file:///cards.csv"), "not a web address"),
    "redirects in a circle": (redirect("/export/7"), "redirects more than 5 times"),
    "empty": (reply(""), "the download"),
    "only a header": (reply("Name,Cost\n"), "no rows"),
    "another table": (reply("Sorry\nTry later\n"), "none of the old columns"),
    "another tab": (reply("Name,Email\nAda,a\n"), "none of the old rows, and no column 'Cost'"),
    "broken workbook": (reply(b"PK\x03\x04 and no more"), "cannot be read"),
}


def assert_left_whole(folder, web, reason):
    before = tree(folder)
    result = run("pull")
    assert result.exit_code == 1 and tree(folder) == before
    assert result.stderr.startswith(
        "game.yaml:7: error: cards.csv could not be downloaded, and is unchanged: "
    )
    assert reason in result.stderr
    assert set(web.connections) <= {(PUBLIC_IP, 443)}


@pytest.mark.parametrize(("route", "reason"), FAILURES.values(), ids=FAILURES)
def test_a_failed_pull_leaves_the_last_table_whole_and_says_why(here, web, monkeypatch, route, reason):
    monkeypatch.setattr(limits, "TABLE_BYTES", 10**6)
    project(here, SHEET)
    web.share_sheet(NEW)
    web.routes["/export/7"] = route
    web.names["printer.example"] = ["192.168.0.5"]
    assert_left_whole(here, web, reason)


@pytest.mark.parametrize("start", [OK + b"X-Slow: ", OK + b"\r\n" + NEW.encode()], ids=["headers", "body"])
def test_a_reply_that_trickles_for_ever_is_stopped(here, web, monkeypatch, start):
    monkeypatch.setattr("pnp.online.download.LONGEST_SECONDS", 0.4)
    project(here)
    web.routes["/cards.csv"] = endless(start, b"x", 0.02)
    assert_left_whole(here, web, "did not send the file within 0.4 seconds")


def test_with_no_connection_it_says_so(here, web):
    project(here)
    web.names.clear()
    assert_left_whole(here, web, "files.example cannot be found; check the address, and that you are online")


def test_every_table_and_variant_is_pulled_though_one_fails_and_none_exists(here, web):
    body = """
    vars: {site: "SITE"}
    tables:
      prices: {file: data/book.xlsx, sheet: Prices, url: "{{ vars.site }}/book"}
      lost: {file: lost.csv, url: "{{ vars.site }}/lost"}
    components:
      cards: {kind: card, table: {file: data/book.xlsx, sheet: Cards, url: "{{ vars.site }}/book"}}
    variants:
      wilds: {components.cards.table+: {file: wilds.csv, url: "SITE/wilds"}}
    """
    spec(here, body.replace("SITE", web.local))
    assert "run `pnp pull`" in run("build").stderr and web.connections == []
    web.routes = {"/book": reply(workbook(Cards=OLD, Prices="Good,Price\nfish,1")), "/wilds": reply(NEW)}
    result = run("pull")
    assert result.exit_code == 1 and "lost.csv could not be downloaded, and was not made" in result.stderr
    assert "book.xlsx: 4 rows added" in result.stdout and (here / "wilds.csv").read_text() == NEW
    assert [path for _, path in web.requests] == ["/book", "/lost", "/wilds"]


@pytest.mark.parametrize("file", ["game.yaml", "engine.py", "../cards.csv", ".git/cards.csv", "link.csv"])
def test_a_pull_replaces_nothing_but_a_table_in_the_project(here, web, monkeypatch, file):
    project(here / "shared", file=file)
    (here / "shared/link.csv").symlink_to("game.yaml")
    monkeypatch.chdir(here / "shared")
    result = run("pull")
    assert result.exit_code == 1 and "game.yaml:6: error" in result.stderr and web.connections == []


def test_one_file_cannot_have_two_addresses(here, web):
    decks = (f"  c{n}: {{kind: card, table: {{file: a.csv, url: {URL}{n}}}}}\n" for n in (1, 2))
    spec(here, "components:\n" + "".join(decks))
    assert "game.yaml:4: error: a.csv also has another `url`, at game.yaml:3" in run("pull").stderr


def test_with_no_url_it_says_how_to_give_one(here):
    spec(here, "components: {cards: {kind: card}}")
    result = run("pull")
    assert result.exit_code == 1 and "url:" in result.stderr


def test_new_starts_from_a_sheet_of_an_online_workbook(here, web, monkeypatch):
    export = "/spreadsheets/d/1aB_c-D/export?format=xlsx"
    web.routes[export] = reply(workbook(Notes="Note\nhello", Cards=OLD))
    result = run("new", "tide", "--table", SHEET, "--sheet", "Cards")
    assert result.exit_code == 0 and "run `pnp pull`" in result.stdout
    monkeypatch.chdir(here / "tide")
    web.routes[export] = reply(workbook(Notes="Note\nhello", Cards=NEW))
    assert "cards.xlsx: 1 row changed" in run("pull").stdout
    assert "pieces: Scout, Mill, Boat, Farm" in run("list", "tide").stdout


@pytest.mark.parametrize(("body", "said"), [(SIGN_IN, "has the link"), ("Name,Cost\n", f"{URL}:1: error")])
def test_new_makes_nothing_if_the_table_cannot_be_had(here, web, body, said):
    web.routes["/cards.csv"] = reply(body)
    result = run("new", "tide", "--table", URL)
    assert result.exit_code == 1 and said in result.stderr and not (here / "tide").exists()


def test_a_pull_names_columns_that_come_and_go_and_translations_left_behind(here, web):
    project(here)
    with (here / "game.yaml").open("a") as file:
        file.write("\nlanguage: en\nvariants: {fr: {language: fr}}\n")
    write(here, "cards.csv", "Name,Do,Do (fr),Do (xp),Art\nInn,Rest,Dormez,1,a\nMill,Pay,Payez,2,b\n")
    web.routes["/cards.csv"] = reply("Name,Do,Do (fr),Do (xp),Tip\nMill,Win,Gagnez,2,\nInn,Run,Dormez,1,\n")
    result = run("pull")
    assert result.stdout.endswith(
        "2 rows changed, column 'Tip' added, column 'Art' removed, rows reordered\n"
    )
    assert (result.exit_code, result.stderr) == (
        0,
        "cards.csv:3: warning: 'Inn': 'Do' has changed, but 'Do (fr)' has not [stale-translation]\n",
    )


def test_two_games_cannot_pull_different_links_into_one_file(here, web):
    project(here)
    write(here, "other.yaml", (here / "game.yaml").read_text().replace(URL, f"{URL}?2"))
    result = run("pull")
    assert (result.exit_code, "another `url`, at game.yaml:7" in result.stderr, web.connections) == (
        1,
        True,
        [],
    )


def test_error_cells_do_not_replace_a_good_column_and_are_named_elsewhere(here, web):
    project(here)
    web.routes["/cards.csv"] = reply("Name,Cost\nScout,1\nMill,#REF!\nTower,#N/A\n")
    result = run("pull")
    assert (result.exit_code, (here / "cards.csv").read_text()) == (1, OLD)
    assert "column B of cards.csv:3 holds the error #REF!" in result.stderr and "1 more cell" in result.stderr
    for cost in (2, 4):  # in a new column, and then in one that had an error already
        web.routes["/cards.csv"] = reply(table := f"Name,Cost,Sum\nScout,{cost},1\nMill,3,#DIV/0!\n")
        result = run("pull")
        assert (result.exit_code, (here / "cards.csv").read_text()) == (0, table)
        assert (
            result.stderr.startswith("cards.csv:3: warning: 'Sum': column C") and "#DIV/0!" in result.stderr
        )
