from threading import Barrier, get_ident
from time import sleep

import pytest

from pulpseg.core.threads import beside, each


@pytest.mark.parametrize(("threads", "elsewhere"), [("1", False), ("2", True)])
def test_work_runs_beside_only_if_there_is_a_core_for_it(monkeypatch, threads, elsewhere):
    monkeypatch.setenv("PULPSEG_THREADS", threads)
    ran_in = []
    with beside(lambda: ran_in.append(get_ident())) as done:
        done()
        done()
    assert [thread != get_ident() for thread in ran_in] == [elsewhere]


def test_nested_work_fills_the_cores_that_it_is_given_and_no_more(monkeypatch):
    monkeypatch.setenv("PULPSEG_THREADS", "2")
    busy, counts, both = set(), [], Barrier(2, timeout=60)

    def work(_):
        busy.add(get_ident())
        sleep(0.002)
        counts.append(len(busy))
        busy.remove(get_ident())

    with beside(lambda: each(work, range(6))):
        work(None)
        each(lambda _: each(work, range(4)), range(3))
        each(lambda _: both.wait(), range(2))
    assert len(counts) == 19
    assert max(counts) <= 2
