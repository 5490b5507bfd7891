import openpyxl

from tests.commands import Shell, json_lines
from tests.conftest import EXAMPLE
from tests.workers.collections.invented import on_disk, text


def test_a_collection_is_filled_searched_and_erased_with_no_server(tmp_path):
    shell = Shell(tmp_path)
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "bienen.txt").write_text(text(), encoding="utf-8")
    (tmp_path / "in" / "kaputt.pdf").write_bytes(b"%PDF-1.7")
    add = ("collection", "add", "Akten", "in", EXAMPLE, EXAMPLE, "-m", "lead", "--processes", 1)
    _, told = shell.run(*add, status=1)
    assert "kaputt.pdf" in told and "2 rulings added, 1 there already, 1 failed." in told
    assert shell.run("collection", "list")[0].split()[1:] == ["2", "Akten"]

    search = ("collection", "search", "Akten")
    shown, told = shell.run(*search, "Lagerhallen", "--norm", "§ 536 I BGB")
    assert shown.startswith("== BGH, Urteil vom 14. März 2024") and told == "1 hit.\n"
    [item] = json_lines(shell.run(*search, "--court", "Verwaltungsgericht", "--json")[0])
    assert item["ruling"]["docket"] == "9 K 901/10"
    assert shell.run(*search, "-o", "alle.xlsx")[1] == "2 hits written.\n"
    assert "collection add" in shell.run("summarize", EXAMPLE, "-o", "neu.xlsx", status=2)[1]
    assert openpyxl.load_workbook(tmp_path / "alle.xlsx").active.max_row == 3
    assert "exists" in shell.run(*search, "-o", "alle.xlsx", status=2)[1]
    assert "--sort" in shell.run(*search, "--sort", "laune", status=2)[1]

    shell.run("collection", "delete", "Akten", stdin=b"n\n", status=1)
    shell.run("collection", "delete", "Akten", "--yes")
    assert not on_disk(tmp_path / "data", "Faulbrut")
    assert "no such collection" in shell.run(*search, status=2)[1]
