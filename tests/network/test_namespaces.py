"""The probe, run by an unprivileged user across nine real hops."""

import json
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest
from network.chain import Chain, need_namespaces
from workshop import TOKENTRIP

from tokentrip.instruments.network.traces import read_trace

NEEDED = {
    "ip": "iproute2",
    "traceroute": "traceroute",
    "dnsmasq": "dnsmasq-base",
    "setpriv": "util-linux",
}
COUNT_HOPS = """
import sys, time
from tokentrip.instruments.network import hop_probe
count, address, seconds = sys.argv[1:]
print(getattr(hop_probe, count)(address, time.monotonic() + float(seconds)).model_dump_json())
"""


@pytest.fixture(scope="module")
def chain(tmp_path_factory):
    need_namespaces(NEEDED)
    with ExitStack() as cleanup:
        built = Chain(tmp_path_factory.mktemp("chain"), cleanup)
        built.build()
        yield built


def measure(chain, out, *options, only="network"):
    return chain.as_client(*TOKENTRIP, "measure", "--only", only, "--out", out, *options)


def facts_in(out):
    return {
        name: fact["value"] for name, fact in json.loads((out / "facts.json").read_text()).items()
    }


def count_hops(chain, how, address, seconds=20):
    run = chain.as_client(sys.executable, "-c", COUNT_HOPS, how, address, seconds)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def answered_in_traceroute(chain, address):
    rows = chain.as_client("traceroute", "-n", "-w", "1", address).stdout.splitlines()[1:]
    return [" ms" in row for row in rows]


@contextmanager
def rule(chain, node, text):
    chain.ip(node, f"rule add {text}")
    try:
        yield
    finally:
        chain.ip(node, f"rule del {text}")


@pytest.fixture(scope="module")
def probed(chain, tmp_path_factory):
    out = tmp_path_factory.mktemp("probed")
    run = measure(chain, out, "--probe", "edge.test", "--ca-file", chain.ca_file, only="route")
    assert run.returncode == 0, run.stderr
    return out


def test_the_client_may_not_open_a_raw_socket(chain):
    run = chain.as_client(sys.executable, "-c", "import socket; socket.socket(2, 3, 1)")
    assert "PermissionError" in run.stderr


def test_the_hops_are_those_that_traceroute_finds(chain, probed):
    facts = facts_in(probed)
    assert facts["network.hop_answered"] == answered_in_traceroute(chain, chain.server_v4)
    assert facts["network.hop_answered"] == [True] * 3 + [False] + [True] * 5
    assert (facts["network.hops"], facts["network.silent_hops"]) == (9, 1)
    assert facts["network.reached"] is True
    assert facts["network.edge_rtt_ms"] == facts["network.hop_rtt_ms"][-1] > 0


def test_a_bot_filters_403_is_still_a_measurement(chain, probed):
    facts = facts_in(probed)
    connection = json.loads((probed / "data/network.json").read_text())["data"]["connection"]
    assert connection["status"] == 403
    for step in ("dns", "tcp", "tls", "first_byte"):
        assert facts[f"network.{step}_ms"] in connection["samples_ms"][step]
    assert (facts["network.host"], facts["network.address"]) == ("edge.test", chain.server_v4)
    assert facts["network.issuer"] == "Chain Authority"


def test_the_route_starts_where_cloudflares_own_page_says(probed):
    facts = facts_in(probed)
    assert (facts["network.edge_city"], facts["network.edge_operator"]) == ("London", "Cloudflare")
    assert (facts["route.origin"], facts["route.origin_basis"]) == ("London", "edge")


def test_nothing_of_the_client_or_the_routers_is_saved(chain, probed):
    saved = "".join(path.read_text() for path in probed.rglob("*.json"))
    assert chain.server_v4 in saved
    for private in ("10.77.", "203.0.113.1", "planted-cookie", str(chain.folder), "ca.pem"):
        assert private not in saved


def test_ipv6(chain, tmp_path):
    run = measure(chain, tmp_path, "--probe", "six.test:443", "--ca-file", chain.ca_file)
    assert run.returncode == 0, run.stderr
    facts = facts_in(tmp_path)
    assert facts["network.address"] == chain.server_v6
    assert (facts["network.hops"], facts["network.reached"]) == (9, True)
    assert facts["network.hop_answered"] == answered_in_traceroute(chain, chain.server_v6)


@pytest.mark.parametrize(
    ("target", "trusted", "said"),
    [
        ("edge.test:444", True, "at the TCP connection: Connection refused"),
        ("nowhere.test", True, "at the name look-up"),
        ("other.test", True, "at the certificate check: Hostname mismatch"),
        ("edge.test", False, "--ca-file"),
    ],
)
def test_a_failed_probe_names_its_step_and_saves_nothing(chain, tmp_path, target, trusted, said):
    trust = ("--ca-file", chain.ca_file) if trusted else ()
    run = measure(chain, tmp_path, "--probe", target, *trust)
    assert run.returncode == 1
    assert said in run.stderr
    assert "--trace" in run.stderr
    assert "Traceback" not in run.stderr
    assert not list(tmp_path.rglob("*.json"))


def test_a_server_that_ignores_the_trace_gives_the_last_hop_that_answered(chain):
    with rule(chain, 9, "iif lo ipproto icmp blackhole"):
        found = count_hops(chain, "hops_by_udp", chain.server_v4, seconds=3)
    assert (found["hops"], found["reached"]) == (8, False)


def test_a_firewalls_refusal_is_not_counted_as_a_hop(chain):
    with rule(chain, 6, "iif back ipproto udp prohibit"):
        found = count_hops(chain, "hops_by_udp", chain.server_v4)
    assert (found["hops"], found["reached"]) == (5, False)


def test_a_first_router_that_poses_as_the_server_does_not_end_the_count(chain):
    server, accept = chain.server_v4, "/proc/sys/net/ipv4/conf/all/accept_local"
    subprocess.run(chain.inside(1, "sh", "-c", f"echo 1 > {accept}"), check=True)
    # The address is the router's own only in the table that it answers the client by.
    chain.ip(
        1,
        f"addr add {server}/32 dev back",
        f"route del local {server} table local",
        f"route add local {server} dev lo table 7",
        f"route add 10.77.1.1 dev back src {server} table 7",
    )
    try:
        with rule(chain, 1, "to 10.77.1.1 table 7"):
            trace = chain.as_client("traceroute", "-n", "-m", "1", server).stdout
            found = count_hops(chain, "hops_by_udp", server)
    finally:
        chain.ip(1, "route flush table 7", f"addr del {server}/32 dev back")
    assert trace.splitlines()[1].split()[1] == server
    assert (found["hops"], found["reached"]) == (9, True)


@pytest.mark.parametrize(("action", "mark"), [("prohibit", "!X"), ("unreachable", "!N")])
def test_a_real_traceroute_that_is_turned_back(chain, action, mark):
    with rule(chain, 3, f"iif back ipproto udp {action}"):
        trace = chain.as_client("traceroute", "-n", "-N", "1", "-q", "1", chain.server_v4).stdout
    found = read_trace(trace.encode())
    assert mark in trace
    assert (found.hops, found.reached) == (2, False)


def test_no_udp_at_all_is_an_unknown_path_and_no_failure(chain):
    with rule(chain, 0, "ipproto udp prohibit"):
        found = count_hops(chain, "hops_by_udp", chain.server_v4)
    assert (found["hops"], found["rtt_ms"], found["reached"]) == (None, None, False)


def test_the_systems_traceroute_stands_in_on_other_platforms(chain):
    found = count_hops(chain, "hops_by_system_command", chain.server_v4)
    assert (found["hops"], found["reached"], found["hop_rtt_ms"][3]) == (9, True, None)
