"""The one table that names the methods. Importing it loads none of them."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from models.summarizer import Summarizer
from models.training.manifest import ModelError
from models.training.run import Training

DEFAULT_METHOD = "holding"
SHIPPED_WEIGHTS = Path(__file__).parent / "weights"


@dataclass(frozen=True, slots=True)
class Method:
    """A method's module has `load(method, folder, device)` and, if trainable, `train(training)`."""

    name: str
    module: str
    description: str
    trainable: bool = False
    neural: bool = False  # needs torch, and gains from a GPU
    shipped: bool = True  # False: usable only once someone has trained it
    needs_server: bool = False  # runs through `models.llm`, and cannot be loaded

    @property
    def shipped_folder(self) -> Path:
        return SHIPPED_WEIGHTS / self.name

    def load(self, folder: Path | None = None, device: str = "auto") -> Summarizer:
        """Load the model in `folder`, or else the shipped one."""
        if self.needs_server:
            raise ModelError(f"The method {self.name} needs a server: set LEITSATZ_LLM_URL.")
        summarizer: Summarizer = import_module(self.module).load(
            self.name, folder or self.shipped_folder, device
        )
        return summarizer

    def train(self, training: Training) -> None:
        import_module(self.module).train(training)


_BASELINES = "models.papers.baselines"
_EXTRACTORS = "models.papers.glaser.extractors"
_GENERATORS = "models.papers.glaser.generators"
_PAPERS_NETWORKS = [
    *(
        (name, _EXTRACTORS, f"Glaser, Moser and Matthes's extractor {name}.")
        for name in (
            *("att-x", "att-cnn", "att-rnn-plain"),
            *("cnn-x", "cnn-cnn", "cnn-rnn"),
            *("rnn-x", "rnn-cnn", "rnn-rnn"),
        )
    ),
    ("abs-baseline", _GENERATORS, "Their abstractive Baseline model. For research."),
    ("abs-guided", _GENERATORS, "Their abstractive Guided model. For research."),
    ("abs-template", _GENERATORS, "Their abstractive Template model. For research."),
    ("pointer", _GENERATORS, "The pointer-generator with coverage. For research."),
]

METHODS = {
    method.name: method
    for method in [
        Method(
            "holding",
            "models.holding.summarizer",
            "The court's own statement of its holding, edited to stand alone.",
            trainable=True,
        ),
        Method(
            "llm",
            "models.llm",
            "Written by your language model, and checked against the ruling.",
            needs_server=True,
        ),
        Method(
            "abstractive",
            "models.abstractive",
            "The holding, copy-edited by a neural decoder and then verified. It changes little: "
            "a few words in 7% of our test rulings.",
            trainable=True,
            neural=True,
        ),
        Method(
            "att-rnn",
            "models.papers.glaser.att_rnn",
            "Glaser, Moser and Matthes's best extractor: three of the court's own sentences.",
            trainable=True,
            neural=True,
        ),
        Method(
            "argument",
            "models.papers.steffes",
            "Steffes and Rataj's ranking by tf-idf and a sentence's place in the argument.",
            trainable=True,
        ),
        Method("lexrank", _BASELINES, "Baseline: the three most central, by LexRank."),
        Method("textrank", _BASELINES, "Baseline: the three most central, by TextRank."),
        Method("lead", _BASELINES, "Baseline: the first three sentences of the reasons."),
        Method("random", _BASELINES, "Baseline: three sentences at random."),
        Method("tfidf", _BASELINES, "Baseline: the sentences with the highest tf-idf."),
        Method("casesummarizer", _BASELINES, "Baseline: tf-idf, dates, names, openings."),
        *(
            Method(name, module, description, trainable=True, neural=True, shipped=False)
            for name, module, description in _PAPERS_NETWORKS
        ),
    ]
}
