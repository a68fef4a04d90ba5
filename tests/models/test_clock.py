import time
from functools import partial

import torch

from tokentrip.instruments import clock


def test_a_models_clock_stands_while_the_model_does_not_run(request):
    request.addfinalizer(partial(torch.set_num_threads, torch.get_num_threads()))
    torch.set_num_threads(threads := 2)
    with clock.timing_a_model("cpu"):
        assert torch.get_num_threads() == 1
        before, now, after = time.process_time(), clock.now(), time.process_time()
        assert before <= now <= after
    assert torch.get_num_threads() == threads
    before, now, after = time.perf_counter(), clock.now(), time.perf_counter()
    assert before <= now <= after
