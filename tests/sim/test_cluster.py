"""A real Dask scheduler and two workers, on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

import rulekeeper
from rulekeeper.sim import cluster
from rulekeeper.sim.schedule import Schedule
from rulekeeper.sim.workers import Staffing, results
from tests.sim.jobs import DiesOnce

distributed = pytest.importorskip("distributed")

PATHS = [Path(rulekeeper.__file__).parents[1], Path(__file__).parents[2]]
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def address(tmp_path):
    def start(program, *options):
        command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *options, *LOOPBACK]
        env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, PATHS)), "DASK_TEMPORARY_DIRECTORY": str(tmp_path)}
        processes.append(subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL))

    processes, file = [], tmp_path / "scheduler.json"
    try:
        start("scheduler", "--port", "0", "--scheduler-file", str(file))
        while not (file.exists() and file.read_text().rstrip().endswith("}")):
            assert processes[0].poll() is None
            time.sleep(0.1)
        address = json.loads(file.read_text())["address"]
        for _ in range(2):
            start("worker", address, "--nthreads", "1", "--no-nanny")
        with distributed.Client(address, timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
        yield address
    finally:
        for process in processes:
            process.kill()
            process.wait()


def played(work, staffing):
    return [replace(outcome, cpu_seconds=0) for outcome in results(work, 16, staffing)]


def test_a_cluster_gives_the_results_of_one_process_even_if_a_worker_is_killed(address, tmp_path):
    decks = [rulekeeper.load_deck("hacker"), rulekeeper.load_deck("corpo")]
    schedule = Schedule(decks, [(0, 1, 0)], ("greedy", "random"), seed=5)
    alone = played(schedule, Staffing(workers=1))
    assert played(schedule, Staffing(scheduler=address)) == alone
    fatal = DiesOnce(schedule, 7, tmp_path / "died")
    assert played(fatal, Staffing(scheduler=address)) == alone
    assert fatal.mark.exists()


def test_an_address_where_no_scheduler_answers_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(rulekeeper.InputError, match=address):
            cluster.Cluster(address)
