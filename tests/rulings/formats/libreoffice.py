"""The invented ruling as a draft, saved by LibreOffice in each office format."""

import subprocess
from xml.sax.saxutils import escape

from tests.conftest import program
from tests.rulings.formats.invented import HEAD, REASONS

NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "style", "text")
)
DEPTHS = {"I.": 1, "II.": 1, "III.": 1, "1.": 2, "2.": 2, "a)": 3, "b)": 3, "aa)": 4, "bb)": 4}
STYLES = """
<office:styles><style:style style:name="Standard" style:family="paragraph">
 <style:paragraph-properties fo:margin-bottom="0.4cm"/></style:style></office:styles>
<office:automatic-styles>
<style:style style:name="Hidden" style:family="text">
 <style:text-properties text:display="none"/></style:style>
<style:page-layout style:name="Short"><style:page-layout-properties fo:page-width="21cm"
 fo:page-height="14cm" fo:margin="1.2cm" fo:margin-left="2.5cm"/></style:page-layout>
<text:list-style style:name="Margin">
 <text:list-level-style-number text:level="1" style:num-format="1">
  <style:list-level-properties text:list-level-position-and-space-mode="label-alignment">
   <style:list-level-label-alignment text:label-followed-by="listtab" fo:text-indent="-1.2cm"
    fo:margin-left="0cm"/></style:list-level-properties></text:list-level-style-number>
</text:list-style>
<text:list-style style:name="Levels">
 <text:list-level-style-number text:level="1" style:num-format="I" style:num-suffix="."/>
 <text:list-level-style-number text:level="2" style:num-format="1" style:num-suffix="."/>
 <text:list-level-style-number text:level="3" style:num-format="a" style:num-suffix=")"/>
 <text:list-level-style-number text:level="4" style:num-format="a" style:num-suffix=")"
  text:start-value="27" style:num-letter-sync="true"/>
</text:list-style></office:automatic-styles>
<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="Short">
 <style:header><text:p>Entwurf der Geschäftsstelle</text:p></style:header>
 <style:footer><text:p>Seite <text:page-number/></text:p></style:footer>
</style:master-page></office:master-styles>"""
DELETION = """<text:tracked-changes><text:changed-region text:id="c1"><text:deletion>
<office:change-info><dc:creator>X</dc:creator><dc:date>2024-03-01T10:00:00</dc:date>
</office:change-info><text:p>nicht </text:p></text:deletion></text:changed-region>
</text:tracked-changes>"""
FOOTNOTE = """<text:note text:note-class="footnote"><text:note-citation>1</text:note-citation>\
<text:note-body><text:p text:style-name="Footnote">So schon die Vorinstanz.</text:p>\
</text:note-body></text:note>"""
COMMENT = "<office:annotation><text:p>Bitte prüfen.</text:p></office:annotation>"
HIDDEN = '<text:span text:style-name="Hidden">keinesfalls </text:span>'

# (file, draft, filter, password)
EXPORTS = [
    (f"{draft}.{suffix}", draft, export_filter, "")
    for draft in ("margin", "outline")
    for suffix, export_filter in (
        ("docx", "MS Word 2007 XML"),
        ("odt", "writer8"),
        ("rtf", "Rich Text Format"),
    )
] + [
    ("printed.pdf", "printed", "writer_pdf_Export", ""),
    ("old.doc", "margin", "MS Word 97", ""),
    ("locked.odt", "margin", "writer8", "geheim"),
    ("locked.pdf", "printed", "writer_pdf_Export", "geheim"),
]
# --convert-to writes one format a call, and each call takes seconds. A macro writes them all.
MACRO = """
Function P(name, value)
  Dim v As New com.sun.star.beans.PropertyValue
  v.Name = name : v.Value = value : P = v
End Function
Sub Save(source, target, exportFilter, password)
  doc = StarDesktop.loadComponentFromURL(source, "_blank", 0, Array(P("Hidden", True)))
  options = Array(P("FilterName", exportFilter))
  If password <> "" Then options = Array(options(0), P("Password", password), _
    P("FilterData", Array(P("EncryptFile", True), P("DocumentOpenPassword", password))))
  doc.storeToURL(target, options)
  doc.close(True)
End Sub
Sub Main
{calls}
End Sub
"""
LIBRARY = 'xmlns:library="http://openoffice.org/2000/library"'
PROFILE = {
    "registrymodifications.xcu": '<oor:items xmlns:oor="http://openoffice.org/2001/registry">'
    '<item oor:path="/org.openoffice.Setup/Office"><prop oor:name="ooSetupInstCompleted">'
    "<value>true</value></prop></item></oor:items>",
    "basic/script.xlc": f"<library:libraries {LIBRARY}>"
    '<library:library library:name="Standard" library:link="false"/></library:libraries>',
    "basic/Standard/script.xlb": f'<library:library {LIBRARY} library:name="Standard">'
    '<library:element library:name="Export"/></library:library>',
}


def write_files(folder):
    """Save all of `EXPORTS` into the folder."""
    soffice = program("soffice")
    for name in ("margin", "outline", "printed"):
        (folder / f"{name}.fodt").write_text(_draft(name), "utf-8")
    calls = "\n".join(
        f'Save("{folder.as_uri()}/{draft}.fodt", "{folder.as_uri()}/{name}", "{kind}", "{word}")'
        for name, draft, kind, word in EXPORTS
    )
    module = (
        '<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Export" '
        f'script:language="StarBasic">{escape(MACRO.format(calls=calls))}</script:module>'
    )
    for name, content in {**PROFILE, "basic/Standard/Export.xba": module}.items():
        path = folder / "profile" / "user" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, "utf-8")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [soffice, profile, "--headless", "macro:///Standard.Export.Main"]
    subprocess.run(command, check=True, timeout=240, capture_output=True)


def _draft(name):
    """One draft numbers its outline automatically; the others, their Randnummern."""
    body = "".join(map(_paragraph, HEAD))
    for number, (label, text) in enumerate(REASONS, 1):
        text = text.replace("abzuwarten.", f"abzuwarten.{FOOTNOTE}")
        if name != "printed":
            text = text.replace("mangelhaft,", '<text:change text:change-id="c1"/>mangelhaft,')
            text = text.replace("herabgesetzt,", f"{HIDDEN}herabgesetzt,{COMMENT}")
        if name == "outline":
            body += _paragraph(str(number)) + _item("Levels", DEPTHS[label], text)
        else:
            body += _item("Margin", 1, f"{label} {text}")
    return (
        f'<?xml version="1.0" encoding="UTF-8"?><office:document {NAMESPACES} '
        'xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0" '
        'xmlns:dc="http://purl.org/dc/elements/1.1/" office:version="1.3" '
        f'office:mimetype="application/vnd.oasis.opendocument.text">{STYLES}<office:body>'
        f"<office:text>{DELETION * (name != 'printed')}{body}</office:text></office:body>"
        "</office:document>"
    )


def _paragraph(text):
    return f'<text:p text:style-name="Standard">{text}</text:p>'


def _item(style, depth, text):
    opening = f'<text:list text:style-name="{style}" text:continue-numbering="true">'
    opening += "<text:list-item><text:list>" * (depth - 1) + "<text:list-item>"
    return opening + _paragraph(text) + "</text:list-item></text:list>" * depth
