from dataclasses import replace

import pytest
import torch

from models.training.device import choose_device
from models.training.loop import Stage, train_stage
from models.training.manifest import ModelError
from models.training.run import Training, TrainingError

INPUTS = torch.linspace(-1, 1, 24).view(8, 3)


class PowerCutError(Exception):
    pass


def run(folder, seed=0, progress=lambda *step: None, checkpoints=None, **changes):
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Dropout(0.3), torch.nn.Linear(3, 1))

    def loss(rows):
        return (model(INPUTS[rows]) - 2).square().mean()

    stage = Stage(
        "toy",
        lambda dice: [dice.sample(range(8), 4) for _ in range(3)],
        loss,
        lambda: -loss(range(8)).item(),
        epochs=6,
        learning_rate=0.05,
        rate_factor=lambda step: 0.9**step,
    )
    training = Training("toy", [], folder, seed=seed, checkpoints=checkpoints, progress=progress)
    score = train_stage(model, replace(stage, **changes), training)
    return score, torch.nn.utils.parameters_to_vector(model.parameters()).tolist()


def test_a_seed_repeats_a_run(tmp_path):
    assert run(tmp_path) == run(tmp_path) != run(tmp_path, seed=1)


def test_a_resumed_run_ends_as_an_unbroken_one(tmp_path):
    def cut(stage, done, total):
        if done == 3:
            raise PowerCutError

    with pytest.raises(PowerCutError):
        run(tmp_path, progress=cut, checkpoints=tmp_path)
    steps = []
    resumed = run(tmp_path, progress=lambda *step: steps.append(step[1]), checkpoints=tmp_path)
    assert resumed == run(tmp_path)
    assert steps == [3, 4, 5, 6]
    assert [file.name for file in tmp_path.iterdir()] == ["toy-toy.safetensors"]


def test_a_checkpoint_from_other_data_is_refused(tmp_path):
    run(tmp_path, checkpoints=tmp_path, data="these")
    with pytest.raises(TrainingError, match="other data"):
        run(tmp_path, checkpoints=tmp_path, data="those")


def test_it_stops_early_and_keeps_the_best_epoch(tmp_path):
    scores = iter([0, 1, 5, 4, 3, 9])
    score, weights = run(tmp_path, validate=lambda: next(scores), patience=2)
    assert (score, weights) == (5, run(tmp_path, validate=None, epochs=2)[1])
    assert list(scores) == [9]


def test_divergence_is_an_error(tmp_path):
    with pytest.raises(TrainingError, match="diverged"):
        run(tmp_path, learning_rate=float("inf"))


@pytest.mark.parametrize(
    ("has_gpu", "name", "expected"),
    [(True, "auto", "cuda"), (True, "cpu", "cpu"), (True, "cuda", "cuda"), (False, "auto", "cpu")],
)
def test_the_device_follows_the_setting(monkeypatch, has_gpu, name, expected):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: has_gpu)
    assert choose_device(name).type == expected


@pytest.mark.parametrize(("name", "cause"), [("cuda", "finds no GPU"), ("gpu", "auto, cpu, cuda")])
def test_a_missing_device_is_refused(monkeypatch, name, cause):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(ModelError, match=cause):
        choose_device(name)
