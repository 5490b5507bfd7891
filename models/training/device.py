"""Where tensors live. This imports torch: only neural methods may import it."""

import torch

from models.training.manifest import ModelError

DEVICES = ("auto", "cpu", "cuda")


def choose_device(name: str) -> torch.device:
    """The device that a setting names. `auto` is the GPU where there is one."""
    if name not in DEVICES:
        raise ModelError(f"There is no device {name!r}. Choose one of {', '.join(DEVICES)}.")
    if name != "cpu" and torch.cuda.is_available():
        return torch.device("cuda")
    if name == "cuda":
        raise ModelError(
            "The device is set to cuda, but PyTorch finds no GPU. Install a CUDA build of PyTorch "
            "and the NVIDIA driver, or set LEITSATZ_DEVICE to auto."
        )
    return torch.device("cpu")


def device_of(model: torch.nn.Module) -> torch.device:
    return next(model.parameters()).device
