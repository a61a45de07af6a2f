"""The server's guards, and the command."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest

from pnp.preview import server as serving
from tests.support.previews import fetch, project, served, session_of
from tests.support.projects import run, tree, write

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    write(folder, "templates/ember/rulebook.md.j2", "# Ember\n\nPlay spells and take coins.")
    write(folder, "output/ember/sheets.pdf", "an earlier build")
    with served(project(folder)) as running:
        yield running


def test_it_listens_on_loopback(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"
    assert fetch(server.port, "/", {"Host": f"localhost:{server.port}"}).status == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "example.test:PORT"},
        {"Host": "127.0.0.1.example.test:PORT"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_a_foreign_request_is_refused(server, headers):
    headers = {name: value.replace("PORT", str(server.port)) for name, value in headers.items()}
    assert [fetch(server.port, path, headers).status for path in ("/", "/state", "/sheets.pdf")] == [403] * 3
    assert fetch(server.port, "/rules", headers | JSON, '{"rules.coins": "9"}').status == 403
    assert json.loads(fetch(server.port, "/state").data)["tried"] == {}


def test_no_path_reaches_the_disk(server):
    spec = server.session.source.file
    for path in (
        f"{spec} /components/ember.yaml /spells.csv /output/ember/sheets.pdf /../server.py /%2e%2e/server.py "
        f"/page/app.js /picture/../../ember.yaml /picture/{'0' * 24}.svg //app.js/.."
    ).split():
        assert fetch(server.port, path).status == 404, path


@pytest.mark.parametrize(
    ("headers", "body", "status"),
    [({"Content-Type": "text/plain"}, "{}", 415), (JSON, "[", 400), (JSON, '{"rules.coins": 4}', 400)],
)
def test_a_bad_trial_is_refused(server, headers, body, status):
    assert fetch(server.port, "/rules", headers, body).status == status


def test_it_serves_its_output_under_a_policy_and_writes_nothing(server):
    before = tree(server.session.source.project)
    state = json.loads(fetch(server.port, "/state").data)
    leaves = [json.loads(fetch(server.port, book).data)["leaves"][0] for book in ("/sheets", "/rulebook")]
    pictures = [
        f"/picture/{each['picture']}.svg" for each in (state["shelves"][0]["pieces"][0]["sides"][0], *leaves)
    ]
    for path in ("/", "/app.js", "/sheets.pdf", "/guide.pdf", "/rulebook.pdf", "/rulebook.html", *pictures):
        response = fetch(server.port, path)
        policy = response.headers["Content-Security-Policy"]
        assert response.status == 200, path
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy or "sandbox" in policy
        assert ("immutable" in response.headers["Cache-Control"]) == (path in pictures)
    assert "shelves" not in json.loads(fetch(server.port, f"/state?catalog={state['catalog']}").data)
    assert tree(server.session.source.project) == before


def test_a_taken_port_is_an_error_only_if_it_was_asked_for(server, monkeypatch):
    spec = server.session.source.file
    monkeypatch.setattr(serving, "USUAL_PORT", server.port)
    with serving.listen(session_of(spec)) as second:
        assert second.port != server.port
    result = run("preview", spec, "--no-open", "--port", server.port)
    assert result.exit_code == 2
    assert "cannot be used" in result.stderr


@pytest.mark.parametrize("option", [("--variant", "big"), ("--paper", "a44"), ("--set", "rules.coin=1")])
def test_a_wrong_option_ends_the_command(server, option):
    assert run("preview", server.session.source.file, "--no-open", "--port", 0, *option).exit_code == 2


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C cannot be sent to one process there")
def test_the_command_prints_its_address_and_stops_on_ctrl_c(tmp_path):
    project(tmp_path)
    before = tree(tmp_path)
    command = [
        sys.executable,
        "-m",
        "pnp",
        "preview",
        "ember",
        "--no-open",
        "--port",
        "0",
        "--paper",
        "letter",
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A test run in the background would pass on its own deafness to Ctrl-C.
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as process:
        signal.signal(signal.SIGINT, earlier)
        try:
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])
            assert json.loads(fetch(port, "/state").data)["command"] == "pnp build ember --paper letter"
            assert "Letter" in json.loads(fetch(port, "/sheets").data)["summary"]
        finally:
            process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60) == ("Stopped.\n", "")
    assert (process.returncode, tree(tmp_path)) == (0, before)
