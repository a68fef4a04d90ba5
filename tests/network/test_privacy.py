import base64
import json
import platform
from types import SimpleNamespace
from urllib.parse import quote

import pytest
from workshop import tokentrip

from tokentrip.instruments.network.privacy import public_issuer, public_name
from tokentrip.instruments.network.probe import _publishable_server
from tokentrip.instruments.network.target import Target

SECRET = "planted/secret+4f9a"


def spellings(secret):
    raw = secret.encode()
    # Base64 spells the same bytes in three ways, by where they fall in a group of three.
    shifted = [base64.b64encode(b"x" * pad + raw).decode()[4:-4] for pad in range(3)]
    return [secret, quote(secret, safe=""), raw.hex(), *shifted]


def test_no_secret_reaches_the_output_folder(har_entry, tmp_path, monkeypatch):
    headers = [("set-cookie", SECRET), ("x-served-by", SECRET), ("cf-ray", f"{SECRET}-FRA")]
    url = f"https://me:{quote(SECRET, safe='')}@chat.example.org/c/{SECRET}?token={SECRET}"
    extra = {"serverIPAddress": "198.51.100.77", "comment": SECRET, "connection": SECRET}
    chat = har_entry(url, chat=True, headers=headers, extra=extra, dns=7, connect=50, ssl=30)
    chat["request"] |= {
        "headers": [{"name": "Authorization", "value": f"Bearer {SECRET}"}],
        "cookies": [{"name": "session", "value": SECRET}],
        "postData": {"text": json.dumps({"messages": [SECRET]})},
    }
    chat["response"]["content"]["text"] = f'data: {{"text": "{SECRET}"}}\n\ndata: [DONE]\n\n'
    home, out = tmp_path / "planted-user", tmp_path / "out"
    home.mkdir()
    (home / "chat.har").write_text(json.dumps({"log": {"entries": [chat]}}))
    (home / "trace.txt").write_text(
        "planted-user@planted-laptop$ traceroute\n 1  planted-router (192.168.7.1)  1 ms\n"
    )
    for variable in ("OPENAI_API_KEY", "HF_TOKEN", "USER"):
        monkeypatch.setenv(variable, SECRET)

    files = ["--har", home / "chat.har", "--trace", home / "trace.txt"]
    tokentrip("measure", "--only", "route", "--out", out, *files, check=True)

    saved = "".join(path.read_text("utf-8") for path in out.rglob("*") if path.is_file())
    assert "chat.example.org" in saved
    assert json.loads((out / "facts.json").read_bytes())["route.origin"]["value"][:9] == "Frankfurt"
    for private in (SECRET, "planted", "192.168.7.1", "198.51.100.77", str(tmp_path)):
        assert not [spelling for spelling in spellings(private) if spelling in saved]


@pytest.mark.parametrize(
    ("host", "address", "own_address", "shown"),
    [
        ("edge.example", "203.0.113.7", "10.0.0.2", ("edge.example", "203.0.113.7")),
        ("203.0.113.7", "203.0.113.7", "10.0.0.2", (None, "203.0.113.7")),
        ("localhost", "127.0.0.1", "127.0.0.1", ("localhost", "127.0.0.1")),
        ("nas.family.example", "192.168.7.9", "192.168.7.2", (None, None)),
        ("100.64.3.3", "100.64.3.3", "100.64.3.4", (None, None)),
        ("fe80::1%eth0", "fe80::1%eth0", "fe80::2", (None, None)),
        ("printer.local", "2001:db8::9", "2001:db8::2", (None, None)),
        ("my-server.example", "203.0.113.7", "203.0.113.7", (None, None)),
    ],
)
def test_only_a_public_server_is_named(host, address, own_address, shown):
    visit = SimpleNamespace(target=Target(host), address=address, own_address=own_address)
    assert _publishable_server(visit) == shown


def test_this_machines_name_is_never_public(monkeypatch):
    monkeypatch.setattr(platform, "node", lambda: "Planted-Laptop")
    assert public_name("planted-laptop.example.org", "") is None
    assert public_issuer("planted-laptop CA", []) is None


def test_an_authority_named_after_its_owner_is_left_out():
    assert public_issuer("mkcert me@box", []) is None
    assert public_issuer("Authority of nas", ["nas"]) is None
    assert public_issuer("Let's Encrypt", ["nas"]) == "Let's Encrypt"
