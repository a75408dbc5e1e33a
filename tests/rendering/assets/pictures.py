"""Small pictures whose left half is red and whose right half is blue."""

import io

import PIL.Image

RED, BLUE = (255, 0, 0), (0, 0, 255)
EPS = b"""%!PS-Adobe-3.0 EPSF-3.0
%%BoundingBox: 10 10 210 110
1 0 0 setrgbcolor 10 10 100 100 rectfill 0 0 1 setrgbcolor 110 10 100 100 rectfill
showpage
"""
SVG = b"""<?xml version="1.0"?>
<svg xmlns="http://www.w3.org/2000/svg" width="200pt" height="100pt" viewBox="0 0 2 1">
<rect width="1" height="1" fill="red"/><rect x="1" width="1" height="1" fill="blue"/></svg>"""


def halves(size=(200, 100)):
    picture = PIL.Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0] // 2, size[1]))
    return picture


def saved(kind, **options):
    """200 by 100 pixels, or points. A PDF has a second page, of 60 by 90."""
    content = io.BytesIO()
    pages = {"save_all": True, "append_images": [halves((60, 90))]} if kind == "PDF" else {}
    halves().save(content, kind, **pages, **options)
    return content.getvalue()


class Archive:
    """Files that lie nowhere on disk."""

    def __init__(self, members):
        self.members = members

    def read(self, name):
        if name not in self.members:
            raise FileNotFoundError(name)
        return self.members[name]

    def locate(self, name):
        return None
