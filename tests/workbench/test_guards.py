"""What the server refuses. Every request goes to the test's own server."""

import re
import signal
import socket
import subprocess
import sys

import httpx
import pytest

from helpers import petard, write_files
from petard.workbench.guards import REQUEST_BYTES
from workbench.games import WASTELAND

JSON = {"content-type": "application/json"}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"host": "localhost:PORT", "origin": "http://localhost:PORT"}, 200),
        ({"host": "elsewhere.example:PORT"}, 403),
        ({"host": "127.0.0.1.example:PORT"}, 403),
        ({"host": "127.0.0.1:1"}, 403),
        ({"origin": "http://elsewhere.example"}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
        ({"origin": "null"}, 403),
    ],
)
def test_a_foreign_host_or_origin_is_refused(serve, headers, status):
    client = serve()
    headers = {name: value.replace("PORT", str(client.base_url.port)) for name, value in headers.items()}
    assert client.get("", headers=headers).status_code == status
    assert client.post("api/text", json={"scenario": {}}, headers=headers).status_code == status


def test_the_page_may_load_nothing_from_elsewhere_and_only_its_own_files_are_served(serve):
    client = serve()
    assert "default-src 'self'" in client.get("").headers["content-security-policy"]
    assert client.get("main.js").headers["content-type"].startswith("text/javascript")
    assert {client.get(path).status_code for path in ("app.py", "..%2Fapp.py", "api/nothing")} == {404}


def test_a_request_is_limited_in_size_however_it_is_sent(serve):
    client, large = serve(), b'{"text": "' + b"x" * REQUEST_BYTES + b'"}'
    assert client.post("api/parse", content=large, headers=JSON).status_code == 413
    assert client.post("api/parse", content=iter([large[:99], large[99:]]), headers=JSON).status_code == 413


def test_ill_formed_requests_are_told_what_is_wrong(serve):
    client = serve()
    assert client.post("api/play", content=b"{}", headers={"content-type": "text/plain"}).status_code == 415
    deep = b'{"scenario": {"notes": ' + b"[" * 500 + b"]" * 500 + b"}}"
    wrong = (
        b'{"scenario": []}',
        b'{"scenario": {}, "by_hand_from": -1}',
        b'{"scenario": {"title": "\\ud800"}}',
    )
    for body in (b"", b"{", b"[]", b"\xff", b"[" * 100_000, deep, *wrong):
        response = client.post("api/play", content=body, headers=JSON)
        assert (response.status_code, response.json()["ok"]) == (400, False), body[:40]


def test_nothing_outside_the_folders_is_read(serve, tmp_path):
    WASTELAND.write(tmp_path / "private")
    needy = "name: needy\nversion: '1'\nrequires: [../../private/mod]"
    write_files(tmp_path, {"given/needy/pack.yaml": needy})
    (tmp_path / "given/link.yaml").symlink_to(tmp_path / "private/fight.yaml")
    client = serve("given")

    def codes(route, **body):
        return [one["code"] for one in client.post(f"api/{route}", json=body).json()["diagnostics"]]

    for file in ("private/fight.yaml", "given/../private/fight.yaml", "given/link.yaml", "private/none.yaml"):
        assert codes("open", file=file) == ["outside-pack"]
    for pack in ("../private/mod", str(tmp_path / "private/mod"), "needy"):
        assert codes("play", scenario={"packs": [pack]}) == ["outside-pack"]
    assert "A fight" not in client.get("api/workspace").text


def test_a_busy_port_gets_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = petard("serve", "--no-browser", "--port", port)
    assert result.exit_code == 1
    assert f"Port {port} is in use" in result.stderr
    assert "--port 0" in result.stderr


def test_a_path_that_is_not_there_gets_its_cure():
    result = petard("serve", "--no-browser", "wastland")
    assert result.exit_code == 1
    assert "Did you mean `wasteland`?" in result.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process.")
def test_the_command_serves_on_loopback_until_ctrl_c(tmp_path):
    command = [sys.executable, "-m", "petard", "serve", "--no-browser", "--port", "0"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, **options) as process:
        try:
            (url,) = re.findall(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())
            assert "Petard" in httpx.get(url, timeout=90, trust_env=False).text
            process.send_signal(signal.SIGINT)
            assert (process.communicate(timeout=90)[1], process.returncode) == ("", 0)
        finally:
            process.kill()
