import socket
import sys

import pytest

from tokentrip.installing.sizes import forecast
from tokentrip.installing.torch_builds import has_nvidia_card

CPU, CUDA = {"torch-2.13.0+cpu", "sympy-1"}, {"torch-2.13.0", "cudnn-9", "sympy-1"}
without_a_card = pytest.mark.skipif(
    sys.platform != "linux" or has_nvidia_card(), reason="needs Linux with no NVIDIA card"
)


@without_a_card
def test_torch_alone_comes_from_the_cpu_index_after_the_forecast(begun):
    said = begun.succeed("setup")
    assert begun.installed() == CPU
    assert all(path.startswith("/torch/") for path in begun.cpu_index.asked)
    assert not [path for path in begun.usual_index.asked if "torch-" in path or "cudnn" in path]
    assert said.startswith("To fetch: about 2.2 GB")
    assert said.index("Disk needed") < said.index("system packages")


@pytest.mark.slow
@without_a_card
def test_a_cpu_build_that_pip_already_has_spares_the_index(begun):
    begun.succeed("setup", PIP_FIND_LINKS=str(begun.cpu_index.folder / "torch"))
    assert (begun.installed(), begun.cpu_index.asked) == (CPU, [])


@pytest.mark.slow
@without_a_card
@pytest.mark.parametrize("fault", ["refuses", "is silent", "withholds its files"])
def test_without_the_cpu_index_the_cuda_build_is_announced_and_taken(begun, fault):
    begun.cpu_index.withholds_files = True
    with socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        if fault == "is silent":
            dead.listen()
        url = f"http://127.0.0.1:{dead.getsockname()[1]}"
        index = begun.cpu_index.url if fault == "withholds its files" else url
        said = begun.succeed("setup", TORCH_CPU_INDEX=index)
    assert begun.installed() == CUDA
    assert said.index("3.0 for the CUDA build") < said.index("Collecting cudnn")


@without_a_card
def test_a_cpu_build_that_was_named_is_never_swapped_for_cuda(begun):
    begun.cpu_index.withholds_files = True
    done = begun.make("setup", "TORCH_BUILD=cpu")
    assert (done.returncode, begun.installed()) == (2, set())
    assert "name a mirror of it in TORCH_CPU_INDEX" in done.stdout


@without_a_card
@pytest.mark.slow
def test_a_named_build_is_taken_kept_and_replaced_whole(begun):
    begun.succeed("setup", "TORCH_BUILD=cuda", PIP_FIND_LINKS=str(begun.cpu_index.folder / "torch"))
    assert begun.installed() == CUDA
    (begun.folder / "requirements.lock").touch()
    assert "Successfully installed tiny" in begun.succeed("setup")
    assert (begun.installed(), begun.cpu_index.asked) == (CUDA, [])
    begun.succeed("setup", "TORCH_BUILD=cpu")
    assert begun.installed() == CPU


@pytest.mark.slow
@without_a_card
def test_a_machine_with_a_card_gets_the_cuda_build(begun):
    with (begun.folder / "src/tokentrip/installing/torch_builds.py").open("a") as source:
        source.write("_DRIVEN_CARD = ['dev/null']")
    assert "3.0 for the CUDA build" in begun.succeed("setup")
    assert (begun.installed(), begun.cpu_index.asked) == (CUDA, [])


def test_an_unknown_build_is_refused(project):
    done = project.make("setup", "TORCH_BUILD=gpu", f"PYTHON={sys.executable}")
    assert "TORCH_BUILD is 'gpu'. It can be cpu or cuda." in done.stdout
    assert (done.returncode, project.venv.exists()) == (2, False)


@pytest.mark.parametrize(
    ("file", "card"),
    [
        ("dev/nvidiactl", True),
        ("proc/driver/nvidia/gpus/0000:01:00.0/information", True),
        ("usr/lib/wsl/lib/libcuda.so.1", True),
        ("usr/lib/wsl/lib/libd3d12.so", False),
        ("usr/local/cuda/bin/nvcc", False),
        ("dev/dri/card0", False),
    ],
)
def test_a_card_is_known_by_its_driver(tmp_path, file, card):
    (tmp_path / file).parent.mkdir(parents=True)
    (tmp_path / file).touch()
    assert has_nvidia_card(tmp_path) == card


def test_the_forecast_asks_for_room_only_where_it_is_short():
    assert forecast("cpu", 8).endswith("8.0 GB is free here.")
    assert forecast("cuda", 8).endswith("8.0 GB is free here, so make room.")
