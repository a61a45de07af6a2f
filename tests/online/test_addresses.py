import pytest

from pnp.online.addresses import DownloadError
from pnp.online.download import download
from pnp.online.sheet_links import file_address
from tests.support.online import PUBLIC_IP, redirect, reply

GOOGLE = "https://docs.google.com/spreadsheets"


def refusal(url):
    with pytest.raises(DownloadError) as caught:
        download(url, lambda _: None)
    return str(caught.value)


@pytest.mark.parametrize(
    ("link", "suffix", "address"),
    [
        ("/d/1a-B/edit?gid=7#gid=7", ".csv", "/d/1a-B/export?format=csv&gid=7"),
        ("/d/1a-B/edit?gid=0#gid=9&range=A1", ".csv", "/d/1a-B/export?format=csv&gid=9"),
        ("/u/1/d/1a-B/edit?usp=sharing", ".tsv", "/d/1a-B/export?format=tsv"),
        ("/d/1a-B/", ".XLSX", "/d/1a-B/export?format=xlsx"),
        ("/d/1a-B/edit?resourcekey=0-k#gid=1", ".csv", "/d/1a-B/export?format=csv&resourcekey=0-k&gid=1"),
        ("/d/e/2PACX-1v/pubhtml?gid=4&single=true", ".csv", "/d/e/2PACX-1v/pub?output=csv&gid=4&single=true"),
        ("/d/e/2PACX-1v/pub?output=csv", ".csv", "/d/e/2PACX-1v/pub?output=csv"),
        ("/d/1a-B/gviz/tq?tqx=out:csv", ".csv", "/d/1a-B/gviz/tq?tqx=out:csv"),
    ],
)
def test_a_sheets_link_becomes_the_address_of_its_file(link, suffix, address):
    assert file_address(GOOGLE + link, suffix) == GOOGLE + address


def test_a_named_sheet_needs_the_whole_workbook():
    assert (
        file_address(f"{GOOGLE}/d/1a/edit#gid=7", "", every_tab=True) == f"{GOOGLE}/d/1a/export?format=xlsx"
    )


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("http://files.example/a.csv", "use the https:// address"),
        ("http://10.0.0.8/a.csv", "use the https:// address"),
        ("http://localhost.files.example/a.csv", "use the https:// address"),
        ("ftp://files.example/a.csv", "not a web address"),
        ("file:///cards.csv", "not a web address"),
        ("https://[bad/a.csv", "not a web address"),
        ("https://files.example:99999/", "not a web address"),
        ("https://files..example/", "not a web address"),
        ("https://me:secret@files.example/a.csv", "user name or password"),
        ("https://192.168.1.1/a.csv", "private address"),
        ("https://[::1]/a.csv", "private address"),
    ],
)
def test_a_wrong_address_is_refused_without_any_look_up(web, url, reason):
    assert reason in refusal(url)
    assert web.looked_up == web.connections == []


@pytest.mark.parametrize(
    "ip",
    ["10.1.2.3", "172.16.0.9", "127.0.0.1", "169.254.7.7", "100.64.0.1", "0.0.0.0", "224.0.0.9", "fd00::1",
     "fe80::1", "fec0::1", "ff0e::1", "::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::1"],
)  # fmt: skip
def test_a_name_with_any_private_address_is_refused(web, ip):
    web.names["files.example"] = [PUBLIC_IP, ip]
    assert "private address" in refusal("https://files.example/a.csv")
    assert web.connections == []


def test_localhost_must_really_be_this_computer(web):
    web.names["localhost"] = ["10.1.2.3"]
    assert "private address" in refusal(f"http://localhost:{web.port}/a.csv")
    assert web.connections == []


def test_it_connects_to_the_addresses_that_it_checked_in_turn(web):
    web.names["files.example"] = ["2606:2800:220:1::1", PUBLIC_IP]
    web.routes["/my%20cards%C3%A9.csv"] = reply("a,b")
    assert download("https://files.example/my cardsé.csv", lambda _: None) == b"a,b"
    assert web.looked_up == ["files.example"]
    assert web.connections == [("2606:2800:220:1::1", 443), (PUBLIC_IP, 443)]
    assert web.requests[0][0] == "files.example"


def test_each_address_is_named_before_anything_is_sent_to_it(web):
    web.routes = {"/a": redirect("https://files.example/b"), "/b": redirect("c"), "/c": reply("a,b")}
    named = []
    download(f"{web.local}/a", lambda url: named.append((url, len(web.connections))))
    assert named == [(f"{web.local}/a", 0), ("https://files.example/b", 1), ("https://files.example/c", 2)]


def test_a_certificate_for_another_name_is_refused(web):
    web.names["other.example"] = [PUBLIC_IP]
    assert "the certificate of other.example is not valid" in refusal("https://other.example/a.csv")
    assert web.requests == []
