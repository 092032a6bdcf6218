from threading import get_ident

import pytest

from pulpseg.core.threads import beside


@pytest.mark.parametrize(("threads", "elsewhere"), [("1", False), ("2", True)])
def test_work_runs_beside_only_if_there_is_a_core_for_it(monkeypatch, threads, elsewhere):
    monkeypatch.setenv("PULPSEG_THREADS", threads)
    ran_in = []
    with beside(lambda: ran_in.append(get_ident())) as done:
        done()
        done()
    assert [thread != get_ident() for thread in ran_in] == [elsewhere]
