import gzip
import io
import stat
import tarfile
import zipfile

import pytest

from paper2beamer.problems import InputError
from paper2beamer.readers import limits
from tests.readers.latex.papers import article, read_path, text_of, warnings


def pack(path, members, links=()):
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in members.items():
                archive.writestr(name, text)
            for name, target in links:
                link = zipfile.ZipInfo(name)
                link.external_attr = stat.S_IFLNK << 16
                archive.writestr(link, target)
        return path
    with tarfile.open(path, "w:gz") as archive:
        for name, text in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
        for name, target in links:
            member = tarfile.TarInfo(name)
            member.type, member.linkname = tarfile.SYMTYPE, target
            archive.addfile(member)
    return path


@pytest.fixture(params=["paper.zip", "paper.tar.gz", "PAPER.TGZ"])
def path(request, tmp_path):
    return tmp_path / request.param


def test_an_archive_is_read_without_unpacking_it(path):
    members = {
        "./project/ms.tex": article(r"\input{Théorie}\includegraphics{../shared/plot}"),
        "project/théorie.tex": "Text.",
        "shared/plot.png": "pixels",
        "__MACOSX/project/._ms.tex": article("No."),
    }
    reading = read_path(pack(path, members))
    [figure] = reading.paper.exhibits[0].files
    assert (text_of(reading), reading.files.read(figure), reading.files.locate(figure)) == ("Text.", b"pixels", None)
    assert (reading.main, reading.inputs, list(path.parent.iterdir())) == (path, (path,), [path])


def test_an_archive_cannot_read_outside_itself(path):
    private = path.with_name("private.tex")
    private.write_text("Secret.")
    body = rf"Safe. \input{{{private}}}\input{{../private}}\input{{private}}\input{{link}}\verbatiminput{{{private}}}"
    reading = read_path(
        pack(path, {"ms.tex": article(body), "../private.tex": "Escaped."}, [("link.tex", str(private))])
    )
    assert (text_of(reading), private.read_text()) == ("Safe.", "Secret.")
    assert [exhibit.body for exhibit in reading.paper.exhibits] == [None]
    with pytest.raises(FileNotFoundError):
        reading.files.read(str(private))


def test_tikz_from_an_archive_needs_trust(path):
    pack(path, {"ms.tex": article(r"\begin{figure}\tikz\draw(0,0);\caption{C}\end{figure}")})
    wary, trusting = read_path(path), read_path(path, trust=True)
    assert wary.paper.exhibits[0].body is None
    assert "--trust" in warnings(wary)[0]
    assert r"\draw(0,0);" in trusting.paper.exhibits[0].body.panels[0].graphic.source


def test_a_single_gzipped_file_is_the_paper(tmp_path):
    (tmp_path / "2401.00001.gz").write_bytes(gzip.compress(article("Text.").encode()))
    assert text_of(read_path(tmp_path / "2401.00001.gz")) == "Text."


@pytest.mark.parametrize(("limit", "value"), [("UNPACKED_BYTES", 50_000), ("ARCHIVE_MEMBERS", 1)])
def test_an_archive_past_a_limit_is_refused(path, monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(InputError, match="unpacks to more than"):
        read_path(pack(path, {"ms.tex": article("Text."), "zeros": "0" * 100_000}))


@pytest.mark.parametrize("kept", [0, 1, 60])
def test_a_damaged_archive_is_refused_by_name(path, kept):
    path.write_bytes(pack(path, {"ms.tex": article("Text.")}).read_bytes()[:kept])
    with pytest.raises(InputError, match="damaged") as refusal:
        read_path(path)
    assert refusal.value.position.file == path.name


def test_a_fault_inside_an_archive_names_the_archive_and_the_file(path):
    with pytest.raises(InputError, match=r"ms\.tex:2: braces") as refusal:
        read_path(pack(path, {"ms.tex": article("{" * 200 + "}" * 200)}))
    assert refusal.value.position.file == path.name
