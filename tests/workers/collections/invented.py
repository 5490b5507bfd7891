"""Invented rulings, and a collection that takes them as a job would."""

from dataclasses import replace

from models.summarizer import Principle, Summary
from rulings.read import read_text
from workers.answers.shapes import encode
from workers.answers.writing import summary_of
from workers.collections.edits import Edit
from workers.collections.entry import entry_for
from workers.collections.search.hits import Search
from workers.collections.store import Collections
from workers.jobs.store import JobStore
from workers.settings import Settings

DISMISSED = "Die Klage wird abgewiesen."
BEES = (
    "Der Kläger begehrt Einsicht in die Gesundheitszeugnisse benachbarter Bienenvölker. "
    "Die Imkerei liegt im Sperrbezirk der Faulbrut, den das Veterinäramt festgesetzt hat."
)
FERRY = (
    "Die Klägerin wendet sich gegen Hafengebühren für ihre Autofähre. "
    "Der Anlegesteg wurde nach dem Hochwasser von der Kreisverwaltung gesperrt."
)


def text(
    *reasons, head="VG Potsdam, Urteil vom 03.05.2011 - 9 K 901/10", tenor=DISMISSED, facts=BEES
):
    """The first of the reasons becomes its principle."""
    reasons = reasons or ["Ein Zeugnis ist jedem Nachbarn offenzulegen."]
    paragraphs = [*reasons, "Die Nebenentscheidungen folgen aus dem Gesetz."]
    numbered = "".join(f"{n}\n{paragraph}\n" for n, paragraph in enumerate(paragraphs, 2))
    return f"{head}\nTenor\n{tenor}\nTatbestand\n1\n{facts}\nEntscheidungsgründe\n{numbered}"


def numbered(number, *reasons, **parts):
    return text(*reasons, head=f"VG Potsdam, Urteil vom 03.05.2011 - 9 K {number}/10", **parts)


class Archive:
    def __init__(self, folder, name="Archiv", **settings):
        self.settings = Settings(data_dir=folder, **settings)
        self.kept = Collections(self.settings, JobStore(self.settings))
        self.id = self.kept.create(name).id

    def add(self, text, ref=None, method="lead", principle=0, flags=(), **facts):
        """`facts` go before what the text says."""
        ruling = read_text(text)
        ruling.metadata = replace(ruling.metadata, **facts)
        sentence = ruling.sentences_in("reasons")[principle]
        summary = Summary([Principle(sentence.text, (sentence,), 0.5, flags)])
        answer = summary_of(ruling, summary, method, "1")
        # The digest repeats sentences, which would blur what a test has put where.
        answer.digest = replace(answer.digest, title=None, keywords=[], reasons=[], subject=None)
        return self.kept.keep(self.id, ref, encode(answer), entry_for(ruling, answer))[0]

    def hits(self, q="", limit=100, offset=0, **options):
        with self.kept.open(self.id) as collection:
            return collection.search(Search(q=q, **options), limit, offset, facets=True)

    def found(self, q="", **options):
        return [hit.id for hit in self.hits(q, **options).items]

    def get(self, ruling_id):
        with self.kept.open(self.id) as collection:
            return collection.get(ruling_id)

    def edit(self, ruling_id, **edit):
        with self.kept.open(self.id) as collection:
            return collection.edit(ruling_id, Edit(**edit))

    def erase(self, ruling_id):
        self.kept.erase_ruling(self.id, ruling_id)


def on_disk(folder, word):
    """Whether any file holds the word, in any case."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return any(word.lower().encode() in file.read_bytes().lower() for file in files)
