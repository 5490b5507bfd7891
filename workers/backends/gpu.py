"""Whether `LEITSATZ_DEVICE=cuda` can be honoured.

It is tried in a process of its own, so that the asker opens no CUDA context.
"""

import subprocess
import sys

from workers.problems import Problem
from workers.settings import Settings

# A card that the wheels were not built for is found, and fails only at its first sum.
_TRIAL = "import torch; assert torch.ones(2, device='cuda').sum().item() == 2"


def gpu_fault(settings: Settings) -> Problem | None:
    if settings.device != "cuda" or _computes_on_gpu():
        return None
    return Problem(
        503,
        "no_gpu",
        "LEITSATZ_DEVICE is cuda, but PyTorch can use no GPU. Install a CUDA build of PyTorch "
        "and a driver that suits it, or set LEITSATZ_DEVICE to auto.",
    )


def _computes_on_gpu() -> bool:
    return subprocess.run([sys.executable, "-P", "-c", _TRIAL], capture_output=True).returncode == 0
