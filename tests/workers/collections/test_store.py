import gzip
import random
import string
import time
from pathlib import Path

import pytest

from tests.workers.collections.invented import FERRY, Archive, numbered, on_disk, text
from workers.collections import database
from workers.problems import Problem
from workers.records import StoreError

REASONS = [f"Der Grund Nummer {n} trägt das Urteil aus eigener Kraft {n * 7}." for n in range(12)]


def test_the_same_ruling_from_another_file_is_not_doubled(archive):
    first = archive.add(text(*REASONS))
    assert archive.add(text(*REASONS).replace(". ", ".  ").replace("ß", "ss")) == first
    assert archive.add(text(*REASONS, "Dr. Beispiel Muster Ausgefertigt")) == first
    assert archive.add(text(*REASONS, head="")) == first
    assert archive.add(text(*REASONS), docket="VG 9 K 901.10") == first
    assert archive.hits().total == 1


def test_the_file_that_says_more_is_the_one_that_is_kept(archive):
    bare = archive.add(text(*REASONS, head=""))
    archive.add(text(*REASONS))
    archive.add(text(*REASONS, head=""), method="other")
    assert archive.get(bare).ruling.docket == "9 K 901/10"


def test_other_rulings_are_kept_however_alike(archive):
    archive.add(numbered(1, *REASONS))
    archive.add(numbered(2, *REASONS))
    archive.add(numbered(2, *REASONS), date="2011-06-01")
    archive.add(numbered(2, "Der Streitwert folgt dem Interesse.", facts=FERRY))
    archive.add(text(*REASONS[1:], head=""))
    assert archive.hits().total == 5


def test_erasing_leaves_no_word_on_disk(archive, tmp_path):
    """Among many rulings that come, change and go, so that pages are split and merged."""
    chance = random.Random(1)

    def word():
        return "Q" + "".join(chance.choices(string.ascii_lowercase, k=13)) + "x"

    words = {}
    for n in range(120):
        own = [word() for _ in range(chance.choice([2, 30, 200]))]
        reasons = f"Es gilt {own[0]}.", f"Das zeigt {' und '.join(own)}."
        row = archive.add(numbered(n + 1, *reasons), f"{own[1]}.txt")
        words[row] = own
        edited = chance.choice(list(words))
        words[edited].append(word())
        archive.edit(edited, principles=[{"text": f"Neu ist {words[edited][-1]}."}])
    erased = chance.sample(list(words), 80)
    for row in erased:
        archive.erase(row)
    disk = b"".join(f.read_bytes() for f in tmp_path.rglob("*") if f.is_file()).lower()
    # The index drops the letters that a term shares with the one before it.
    left = {row for row, own in words.items() if any(w[5:].encode() in disk for w in own)}
    assert left == words.keys() - erased
    assert [archive.found(words[row][0]) for row in left] == [[row] for row in left]


def test_erasing_again_empties_a_journal_that_was_held(archive, tmp_path, monkeypatch):
    row = archive.add(text("Die Orgelpfeife ist ein Beweismittel."))
    with monkeypatch.context() as patch:
        patch.setattr(database.Database, "empty_journal", lambda _: None)
        archive.erase(row)
    assert on_disk(tmp_path, "Orgelpfeife")
    with pytest.raises(Problem):
        archive.erase(row)
    assert not on_disk(tmp_path, "Orgelpfeife")


def test_erasing_a_collection_leaves_nothing(archive, tmp_path):
    archive.add(text())
    assert on_disk(tmp_path, "Faulbrut")
    archive.kept.erase(archive.id)
    assert not on_disk(tmp_path, "Faulbrut")
    with pytest.raises(Problem, match="no such collection"):
        archive.add(text())


def test_one_without_a_name_expires_unless_it_gets_one(tmp_path, monkeypatch):
    nameless, named = (Archive(tmp_path, None, job_seconds=100) for _ in range(2))
    nameless.add(text())
    assert named.kept.named() == []
    named.kept.rename(named.id, "Archiv")
    later = time.time() + 101
    monkeypatch.setattr(time, "time", lambda: later)
    nameless.kept.sweep()
    assert not on_disk(tmp_path, "Faulbrut")
    assert [(about.id, about.expires_at) for about in named.kept.named()] == [(named.id, None)]


def test_a_collection_in_format_1_opens_whole(tmp_path):
    """The file has two invented rulings, one edited and quashed. Never write it anew."""
    archive = Archive(tmp_path)
    stored = gzip.decompress(Path(__file__).with_name("format-1.sqlite.gz").read_bytes())
    (archive.kept.folder(archive.id) / database.FILE).write_bytes(stored)
    [row] = archive.found("Honigwabe Gesundheitszeugnis § 961 BGB 3. Mai 2011", court=["VG"])
    item = archive.get(row)
    assert (item.summary, item.checked, item.standing) == (
        "Honigwaben sind offen.",
        True,
        "quashed",
    )
    assert (item.machine.principles[0].text, len(item.paragraphs)) == ("Es gilt § 961 BGB.", 4)
    assert archive.add(text("Es gilt § 961 BGB.")) == row
    archive.erase(item.later_rulings[0].id)
    assert archive.edit(row, principles=[]).standing is None


def test_a_later_format_is_refused_and_left_as_it_is(archive):
    with archive.kept.open(archive.id) as collection:
        collection.db.pragma("user_version", database.FORMAT + 1)
    with pytest.raises(StoreError, match="later release"):
        archive.hits()
    archive.kept.sweep()
    assert archive.kept.folder(archive.id).exists()


def test_a_failure_is_listed_until_its_file_gets_through(archive):
    for _ in range(2):
        archive.kept.note_failure(archive.id, "a.pdf", Problem(422, "damaged_file", "Damaged."))
    assert archive.kept.about(archive.id).failed == 1
    archive.add(text(), "a.pdf")
    assert archive.kept.about(archive.id).failed == 0
