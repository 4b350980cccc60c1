import zipfile

import docx
import pytest

from ragguard_retrievers import InputError, load_documents
from ragguard_retrievers._readers.word import MAX_XML_BYTES


def add_table(document, rows):
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return table


def test_sections_lists_and_tables_come_in_reading_order(tmp_path, outline):
    document = docx.Document()
    document.add_heading("Handbook", 0)
    document.add_heading("Tern", 1)
    document.add_paragraph("It folds & weighs < 12 kg.")
    document.add_heading("Prices", 2)
    table = add_table(document, [["Size", "Colour", "Price"], ["Small", "Red", "£95"], ["", "Blue", "£99"]])
    table.cell(1, 0).merge(table.cell(2, 0))
    document.add_paragraph("# of gears: 7")
    document.add_heading("Heron", 1)
    document.add_paragraph("Steel frame", style="List Bullet")
    document.save(tmp_path / "Handbook.DOCX")
    rows = "Size: Small, Colour: Red, Price: £95.\n\nSize: Small, Colour: Blue, Price: £99."
    assert outline(tmp_path / "Handbook.DOCX") == [
        ("Handbook", "Tern", "# Handbook\n\n## Tern\n\nIt folds & weighs < 12 kg."),
        ("Handbook, Tern", "Prices", f"### Prices\n\n{rows}\n\n\\# of gears: 7"),
        ("Handbook", "Heron", "## Heron\n\n- Steel frame"),
    ]


def test_an_open_documents_lock_file_is_ignored(tmp_path, caplog):
    document = docx.Document()
    add_table(document, [["Warranty", "3 years"], ["Colour", "Red"]])
    document.save(tmp_path / "spec.docx")
    (tmp_path / "~$spec.docx").write_bytes(b"\x05owner")
    assert load_documents(tmp_path)[0].page_content == "Warranty: 3 years.\n\nColour: Red."
    assert not caplog.messages


def test_a_file_that_is_not_word_is_named(saved):
    with pytest.raises(InputError, match=r"old\.docx: is not a readable Word file"):
        load_documents(saved("old.docx", b"\xd0\xcf\x11\xe0" + bytes(500)))


@pytest.mark.parametrize(
    ("opening", "closing", "count", "cause"),
    [(" ", "", MAX_XML_BYTES, "unpacks to over"), ("<w:p>", "</w:p>", 5000, "too deeply nested")],
    ids=["large", "deep"],
)
def test_a_file_past_a_limit_is_refused(tmp_path, opening, closing, count, cause):
    start = '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>'
    with zipfile.ZipFile(tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(
            "word/document.xml", f"{start}{opening * count}{closing * count}</w:body></w:document>"
        )
    with pytest.raises(InputError, match=cause):
        load_documents(tmp_path / "a.docx")
