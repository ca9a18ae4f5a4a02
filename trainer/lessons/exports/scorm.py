"""The homework page as a SCORM 1.2 package, for Moodle and other school platforms."""

import io
import zipfile
from xml.sax.saxutils import escape

from trainer.key.tables.spreadsheet import xml_safe
from trainer.lessons.exports.webpage import to_html
from trainer.lessons.homework.edition import lesson_mark
from trainer.lessons.homework.options import HomeworkOptions
from trainer.lessons.lesson import Lesson

_LONGEST_TITLE = 200  # the standard's
_MANIFEST = """<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="wordspot-{mark}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="homework" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
"""


def to_scorm(lesson: Lesson, options: HomeworkOptions) -> bytes:
    title = escape(xml_safe(lesson.title)[:_LONGEST_TITLE] or "Wordspot")
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr("imsmanifest.xml", _MANIFEST.format(mark=lesson_mark(lesson.id), title=title))
        package.writestr("index.html", to_html(lesson, options))
    return file.getvalue()
