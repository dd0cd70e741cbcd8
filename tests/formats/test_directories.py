"""Directories, zips and INCEpTION's exports."""

import pytest
from sample_files import EMPTY_PIPELINE, build_zip, read_path, write_files

from cas_timex import Document, InputError, Timex
from cas_timex.cas.serialization import write_typesystem, write_xmi
from cas_timex.formats import read_corpus
from cas_timex.formats.files import find_files
from cas_timex.formats.reading import iter_sources
from cas_timex.formats.source import ReadOptions

WEBANNO_TSV = "#FORMAT=WebAnno TSV 3.3\n\n\n#Text=Then.\n1-1\t0-4\tThen\t\n\n#Text=Now.\n2-1\t7-10\tNow\t\n"


def export_copy(value):
    """Return one annotator's copy of a document, as INCEpTION packs it."""
    cas = EMPTY_PIPELINE.to_cas(Document("", "Then.", timexes=(Timex(0, 4, "Then", "DATE", value),)))
    return build_zip({"user.xmi": write_xmi(cas), "TypeSystem.xml": write_typesystem([cas.typesystem])})


@pytest.fixture(params=["zip", "zip of a directory", "directory", "parent directory"])
def save_export(request, tmp_path):
    def save(files):
        if request.param in ("zip of a directory", "parent directory"):
            files = {f"export-2025-06-30/{name}": content for name, content in files.items()}
        if request.param.startswith("zip"):
            return write_files(tmp_path, {"a.zip": build_zip(files)}) / "a.zip"
        return write_files(tmp_path, files)

    return save


def test_project_export_gives_the_curated_copy_or_else_each_annotators(save_export):
    project = {
        "exportedproject123.json": "{}",
        "log/project.log": "",
        "source/a.txt": "Then.",
        "annotation_ser/a.txt/anna.ser": "",
        "annotation/a.txt/anna.zip": export_copy("1901"),
        "curation/a.txt/CURATION_USER.zip": export_copy("1902"),
        "annotation/b.txt/anna.zip": export_copy("1903"),
        "annotation/b.txt/ben.zip": export_copy("1904"),
        "annotation/b.txt/INITIAL_CAS.zip": export_copy("1905"),
        "annotation/c.txt/INITIAL_CAS.zip": export_copy("1906"),
    }
    values = [(document.id, document.timexes[0].value) for document in read_corpus([save_export(project)])]
    assert values == [("a.txt", "1902"), ("anna/b.txt", "1903"), ("ben/b.txt", "1904")]


def test_webanno_export_gives_its_source_text_and_names_the_format_for_annotations(save_export):
    path = save_export(
        {"exportedproject1.json": "{}", "source/a.txt": "Then.  Now.", "curation/a.txt/CURATION_USER.tsv": WEBANNO_TSV}
    )
    assert read_path(path) == [Document("a.txt", "Then.  Now.")]
    with pytest.raises(InputError, match="export with the format UIMA CAS XMI"):
        list(read_corpus([path]))


def test_webanno_file_gives_its_sentences_at_their_offsets(read_file):
    assert read_file("a.tsv", WEBANNO_TSV)[0].text == "Then.\n\nNow."
    assert "UIMA CAS XMI" in read_file("a.tsv", WEBANNO_TSV, gold=True)[0]


def test_directories_named_like_those_of_an_export_are_ordinary(tmp_path):
    write_files(tmp_path, {"annotation/2020/a.txt": "a", "source/b.txt": "b", "log/c.txt": "c"})
    assert [file.name for file in find_files([tmp_path])] == ["annotation/2020/a.txt", "log/c.txt", "source/b.txt"]


def test_linked_directory_is_read_once(tmp_path):
    write_files(tmp_path, {"in/real/a.txt": "a", "outside/b.txt": "b"})
    for link, target in {"in/alias": "in/real", "in/link": "outside", "outside/loop": "in"}.items():
        (tmp_path / link).symlink_to(tmp_path / target)
    assert [file.name for file in find_files([tmp_path / "in"])] == ["real/a.txt", "link/b.txt"]


def test_skipped_files_are_reported_as_values(tmp_path, recwarn):
    write_files(tmp_path, {"a.zip": build_zip({"a.txt": "a", "b.gif": ""}), "c.png": "", ".hidden": ""})
    (file,) = find_files([tmp_path])
    (source,) = iter_sources(file, ReadOptions())
    assert "skipped files with .png." in file.warnings[0]
    assert "skipped files with .gif." in source.warnings[0]
    assert not recwarn.list


def test_corpus_directory_may_have_a_readme(tmp_path):
    write_files(tmp_path, {"README.md": "About", "a.timex": "== a\n[Now|PRESENT_REF]"})
    with pytest.warns(UserWarning, match="skipped files with .md"):
        assert [document.id for document in read_corpus([tmp_path])] == ["a"]
