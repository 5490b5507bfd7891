"""Small PDFs with each line exactly where a test wants it."""

import textwrap

PICTURE = b"q 595 0 0 842 0 0 cm BI /W 2 /H 2 /BPC 8 /CS /G ID %s EI Q\n"
SCAN = PICTURE % b"\x00\xff\xff\x00"
BLANK_SCAN = PICTURE % b"\xf8\xf8\xf8\xf8"
LETTER_WIDTH = 0.6  # of Courier's size


def at(x, y, text, size=10, matrix="1 0 0 1", operators=""):
    hexadecimal = text.encode("cp1252").hex()
    return f"BT {operators} /F {size} Tf {matrix} {x} {y} Tm <{hexadecimal}> Tj ET\n".encode()


def pdf(*pages, attributes=b"", font=b"Courier", to_unicode=b""):
    """A PDF whose pages have these content streams."""
    kids = b" ".join(b"%d 0 R" % (5 + 2 * index) for index in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[%s]/Count %d>>" % (kids, len(pages)),
        b"<</Type/Font/Subtype/Type1/BaseFont/%s/Encoding/WinAnsiEncoding%s>>"
        % (font, b"/ToUnicode 4 0 R" * bool(to_unicode)),
        _stream(to_unicode),
    ]
    for content in pages:
        objects += [
            b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>"
            b"/Contents %d 0 R%s>>" % (len(objects) + 2, attributes),
            _stream(content),
        ]
    data, table = bytearray(b"%PDF-1.4\n"), bytearray(b"0000000000 65535 f \n")
    for number, body in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    size = len(objects) + 1
    ending = b"xref\n0 %d\n%strailer<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n"
    return bytes(data + ending % (size, table, size, len(data)))


def _stream(content):
    return b"<</Length %d>>stream\n%s\nendstream" % (len(content), content)


def typeset(paragraphs, number_x=40, lines_a_page=9, width=66, slip=0):
    """Pages of `(Randnummer, text)`. As in courts' files, the numbers are drawn last."""
    pages, count = [], 0
    for number, text in paragraphs:
        for index, line in enumerate(textwrap.wrap(text, width)):
            if count % lines_a_page == 0:
                pages.append([b"", b""])
                y = 110 + 24 * lines_a_page
            y -= 14 if index else 24
            pages[-1][0] += at(80, y, line)
            if number and not index:
                pages[-1][1] += at(number_x, y - slip, str(number))
            count += 1
    return [text + numbers for text, numbers in pages]
