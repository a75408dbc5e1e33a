"""Invented TEI in the shape that GROBID gives it."""


def person(forename, surname, more=""):
    return f"<author><persName><forename>{forename}</forename><surname>{surname}</surname></persName>{more}</author>"


def work(key, date, *surnames):
    authors = "".join(person("A", surname) for surname in surnames)
    return (
        f'<biblStruct xml:id="{key}"><analytic><title>On weirs</title>{authors}</analytic>'
        f'<monogr><title>Water</title><imprint><date when="{date}"/></imprint></monogr></biblStruct>'
    )


def document(body, title="Gauges That Drift", authors="", back=""):
    return (
        '<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader>'
        f"<fileDesc><titleStmt><title>{title}</title></titleStmt>"
        f"<sourceDesc><biblStruct><analytic>{authors}</analytic></biblStruct></sourceDesc></fileDesc>"
        '<encodingDesc><appInfo><application version="0.8.2" ident="GROBID"/></appInfo></encodingDesc>'
        "<profileDesc><abstract><div><p>Gauges drift in the cold.</p></div></abstract></profileDesc>"
        f"</teiHeader><text><body>{body}</body><back>{back}</back></text></TEI>"
    ).encode()
