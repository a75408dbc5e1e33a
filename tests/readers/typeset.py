"""A very small PDF writer, so that tests can place every word themselves. Places are points from the top left."""

from dataclasses import dataclass, field

from paper2beamer.readers.pdf import read_pdf
from paper2beamer.text import plain

WIDTH, HEIGHT = 612, 792
FONTS = {
    "roman": "Times-Roman",
    "bold": "Times-Bold",
    "italic": "Times-Italic",
    "mono": "Courier",
    "maths": "CMMI10",
}
LEADING = 12
# Each fills about 230 points at size 10.
FILLER = (
    "the gauge on the upper river was read once in each hour and",
    "a second gauge stood below the weir where the water slows so",
    "that both readings could be compared when the frost had set",
    "in and when the float began to drift away from its true mark",
)


@dataclass
class Sheet:
    """One page. A piece of a line is a string, or (font, string), or (font, string, size, rise)."""

    operators: list[str] = field(default_factory=list)
    attributes: str = ""

    def line(self, left, baseline, *pieces, size=10, font="roman"):
        shown = []
        for piece in pieces:
            name, words, own_size, rise = (font, piece, size, 0) if isinstance(piece, str) else (*piece, size, 0)[:4]
            shown.append(f"/{name} {own_size} Tf {rise} Ts <{words.encode('cp1252').hex()}> Tj")
        self.operators.append(f"BT {left} {HEIGHT - baseline} Td {' '.join(shown)} ET")
        return self

    def lines(self, left, baseline, *lines, **setting):
        for index, words in enumerate(lines):
            self.line(left, baseline + index * LEADING, *([words] if isinstance(words, str) else words), **setting)
        return self

    def filler(self, left, baseline, count=4):
        return self.lines(left, baseline, *(FILLER[index % len(FILLER)] for index in range(count)))

    def heading(self, left, baseline, words, size=12):
        return self.line(left, baseline, words, size=size, font="bold")

    def block(self, left, top, right, bottom, grey=0.0):
        self.operators.append(f"q {grey} g {left} {HEIGHT - bottom} {right - left} {bottom - top} re f Q")
        return self

    def rule(self, left, right, height):
        return self.block(left, height - 0.25, right, height + 0.25)

    def photograph(self, left=0, top=0, right=WIDTH, bottom=HEIGHT):
        matrix = f"{right - left} 0 0 {bottom - top} {left} {HEIGHT - bottom} cm"
        self.operators.append(f"q {matrix} BI /W 1 /H 1 /CS /G /BPC 8 /F /AHx ID 80> EI Q")
        return self


def titled():
    """A first page with a title, and a numbered heading and a paragraph that end at height 200."""
    return Sheet().heading(72, 90, "Gauges That Drift", 18).heading(72, 140, "1 Introduction").filler(72, 160)


def pdf_of(*sheets, trailer=""):
    fonts = " ".join(
        f"/{key} << /Type /Font /Subtype /Type1 /BaseFont /{name} /Encoding /WinAnsiEncoding >>"
        for key, name in FONTS.items()
    )
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(sheets)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", f"<< /Type /Pages /Kids [{kids}] /Count {len(sheets)} >>"]
    for sheet in sheets:
        content = "\n".join(sheet.operators)
        objects.append(
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {WIDTH} {HEIGHT}] {sheet.attributes} "
            f"/Resources << /Font << {fonts} >> >> /Contents {len(objects) + 2} 0 R >>"
        )
        objects.append(f"<< /Length {len(content)} >>\nstream\n{content}\nendstream")
    body, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{each}\nendobj\n"
    size = len(objects) + 1
    end = f"trailer\n<< /Size {size} /Root 1 0 R {trailer} >>\nstartxref\n{len(body)}\n%%EOF\n"
    return f"{body}xref\n0 {size}\n{table}{end}".encode("ascii")


def saved(folder, *sheets, name="paper.pdf", **options):
    path = folder / name
    path.write_bytes(pdf_of(*sheets, **options))
    return path


def paper_of(folder, *sheets):
    return read_pdf(saved(folder, *sheets)).paper


def paragraphs(paper):
    return [paragraph for section in paper.sections for paragraph in section.paragraphs]


def body(paper):
    return " ".join(plain(paragraph.text) for paragraph in paragraphs(paper))


def runs(paper, kind):
    return [run for paragraph in paragraphs(paper) for run in paragraph.text if run.kind is kind]


def outline(paper):
    return [(section.number, plain(section.title), section.level, section.appendix) for section in paper.sections]


def crop_of(exhibit):
    return exhibit.body.panels[0].graphic.crop
