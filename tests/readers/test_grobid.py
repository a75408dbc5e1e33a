"""The real client, over HTTP, against a stand-in on the loopback interface that replays replies."""

import os
import socket
import subprocess
import sys
import threading
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from paper2beamer.problems import InputError
from paper2beamer.readers import grobid
from paper2beamer.readers.grobid import read_with_grobid
from paper2beamer.store import NoStore
from paper2beamer.text import plain
from tests.readers.tei_documents import document
from tests.readers.typeset import body, crop_of, saved, titled

LIVE_URL = os.environ.get("GROBID_URL")  # read now, because it is removed for each test
TEI = document(
    '<div><head n="1">Névé</head><p>Floats drift.</p></div>'
    '<figure><head>Figure 1</head><graphic coords="1,50,100,300,200"/></figure>'
)
SILENCE, HANG_UP = "silence", "hang up"


class Replay(BaseHTTPRequestHandler):
    def do_POST(self):
        content = self.rfile.read(int(self.headers["Content-Length"]))
        form = message_from_bytes(f"Content-Type: {self.headers['Content-Type']}\n\n".encode() + content)
        self.server.requests.append((self.path, self.headers["Accept"], form.get_payload()))
        reply = self.server.replies[min(len(self.server.requests), len(self.server.replies)) - 1]
        if reply == SILENCE:
            self.server.finished.wait()
        elif reply != HANG_UP:
            self.send_response(reply[0])
            self.send_header("Content-Length", str(len(reply[1])))
            self.end_headers()
            self.wfile.write(reply[1])

    def log_message(self, *_):
        """Keep the tests' output clean."""


class Memory(dict):
    put = dict.__setitem__


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(grobid, "BUSY_PAUSES", (0, 0, 0))
    with ThreadingHTTPServer(("127.0.0.1", 0), Replay) as running:
        running.url = f"http://127.0.0.1:{running.server_port}"
        running.replies, running.requests, running.finished = [(200, TEI)], [], threading.Event()
        threading.Thread(target=running.serve_forever, args=(0.01,)).start()
        yield running
        running.finished.set()
        running.shutdown()


@pytest.fixture
def pdf(tmp_path):
    return saved(tmp_path, titled(), name="private name.pdf")


def test_the_reply_is_read_and_cropped_from_the_pdf(server, pdf):
    reading = read_with_grobid(pdf, server.url, NoStore())
    assert plain(reading.paper.sections[0].title) == "Névé"
    assert (reading.paper.exhibits[0].files, crop_of(reading.paper.exhibits[0])) == ((pdf.name,), (48, 98, 352, 302))
    assert reading.inputs == (pdf,)


def test_the_request_turns_consolidation_off_and_does_not_name_the_file(server, pdf):
    read_with_grobid(pdf, server.url + "/api/", NoStore())
    [(path, accepted, parts)] = server.requests
    fields = [(part.get_param("name", header="Content-Disposition"), part.get_payload(decode=True)) for part in parts]
    assert (path, accepted) == ("/api/processFulltextDocument", "application/xml")
    assert {(f"consolidate{what}", b"0") for what in ("Header", "Citations", "Funders")} <= set(fields)
    assert {("teiCoordinates", b"figure"), ("teiCoordinates", b"formula"), ("input", pdf.read_bytes())} <= set(fields)
    assert [part.get_filename() for part in parts if part.get_filename()] == ["paper.pdf"]


def test_the_reply_is_cached_by_the_content_of_the_pdf(server, pdf, tmp_path):
    store = Memory()
    for path in (pdf, saved(tmp_path, titled(), name="copy.pdf")):
        read_with_grobid(path, server.url, store)
    assert len(server.requests) == 1
    read_with_grobid(saved(tmp_path, titled().filler(72, 300), name=pdf.name), server.url, store)
    assert len(server.requests) == 2


def test_a_busy_server_is_tried_again(server, pdf):
    server.replies = [(503, b""), (503, b""), (200, TEI)]
    assert body(read_with_grobid(pdf, server.url, NoStore()).paper) == "Floats drift."


def test_retries_end(server, pdf):
    server.replies = [(503, b"")]
    with pytest.raises(InputError, match="stayed busy"):
        read_with_grobid(pdf, server.url, NoStore())
    assert len(server.requests) == 4


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((204, b""), "extracted nothing"),
        ((400, b""), "rejected the request"),
        ((404, b""), "no GROBID service"),
        ((502, b""), "status 502"),
        ((500, b"[NO_BLOCKS] PDF parsing resulted in empty content"), "scanned"),
        ((500, b"[BAD_INPUT_DATA] x"), "could not open"),
        ((500, b"[TOO_MANY_BLOCKS] x"), "more blocks"),
        ((500, b"[TOO_MANY_TOKENS] x"), "more words"),
        ((500, b"[TIMEOUT] x"), "took too long"),
        ((500, b"[PDFALTO_CONVERSION_FAILURE] x"), "could not extract"),
        ((500, b"[PARSING_ERROR] x"), "could not parse"),
        ((500, b"[TAGGING_ERROR] x"), "could not label"),
        ((500, b"[GENERAL] x"), "internal error"),
        ((500, b"[NEW_CODE] x"), "status 500"),
        ((200, b"<html>Sign in</html>"), "not the TEI"),
        (HANG_UP, "dropped the connection"),
    ],
)
def test_each_failure_is_told_apart_and_none_is_cached(server, pdf, reply, cause):
    server.replies, store = [reply], Memory()
    with pytest.raises(InputError, match=f"^private name.pdf: error: the GROBID server at {server.url} .*{cause}"):
        read_with_grobid(pdf, server.url, store)
    assert (len(server.requests), store) == (1, {})


def test_a_silent_server_is_a_time_out(server, pdf, monkeypatch):
    monkeypatch.setattr(grobid, "TIMEOUT", 0.05)
    server.replies = [SILENCE]
    with pytest.raises(InputError, match="did not answer within"):
        read_with_grobid(pdf, server.url, NoStore())


def test_a_dead_server_is_named_without_its_password(pdf, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{held.getsockname()[1]}"
        with pytest.raises(InputError, match=f"at http://{address} cannot be reached"):
            read_with_grobid(pdf, f"http://user:invented@{address}", NoStore())


@pytest.mark.parametrize("url", ["grobid", "http://", "http://[", "http://:port"])
def test_a_malformed_address_is_refused(pdf, url):
    with pytest.raises(InputError, match="not the address of a GROBID server"):
        read_with_grobid(pdf, url, NoStore())


def test_a_file_that_is_no_pdf_is_never_uploaded(server, pdf):
    pdf.write_text("private notes")
    with pytest.raises(InputError, match="not a PDF"):
        read_with_grobid(pdf, server.url, NoStore())
    assert server.requests == []


def test_the_callers_logging_is_left_alone(server, pdf):
    """In a new process, because the client configures logging when it is first imported."""
    program = (
        "import logging, pathlib, sys\n"
        "from paper2beamer.readers.grobid import read_with_grobid\n"
        "from paper2beamer.store import NoStore\n"
        "read_with_grobid(pathlib.Path(sys.argv[1]), sys.argv[2], NoStore())\n"
        "print(logging.root.level, logging.root.handlers, logging.getLogger('grobid_client.grobid_client').handlers)"
    )
    done = subprocess.run([sys.executable, "-c", program, pdf, server.url], capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("30 [] []\n", "")


@pytest.mark.skipif(not LIVE_URL, reason="needs a GROBID server named by GROBID_URL")
def test_a_live_server_reads_a_paper(tmp_path):
    page = titled().filler(72, 208, 16).heading(72, 420, "2 Method").filler(72, 440, 20)
    paper = read_with_grobid(saved(tmp_path, page), LIVE_URL, NoStore()).paper
    assert "below the weir" in " ".join([body(paper), *(plain(each.text) for each in paper.abstract)])
