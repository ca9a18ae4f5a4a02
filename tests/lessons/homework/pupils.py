"""Result codes made from the layout in docs/homework.md, and the data of an exported page."""

import base64
import json
import re
import zlib

from trainer.lessons import HomeworkOptions, export_lesson
from trainer.lessons.homework.edition import Edition

LETTERS = "-knm"  # not asked, known, nearly, missed


def code(lesson, name, outcomes, *, tag=1, time=1_800_000_000, done=5):
    spelt = name.encode()
    bits = "".join(f"{LETTERS.index(letter):02b}" for letter in outcomes).ljust(
        -(-len(outcomes) // 4) * 8, "0"
    )
    data = bytes.fromhex(Edition.of(lesson).id) + tag.to_bytes(2) + time.to_bytes(4)
    data += bytes([done * 16 + 5, len(spelt)]) + spelt + int(bits, 2).to_bytes(len(bits) // 8)
    letters = base64.b32encode(data + zlib.crc32(data).to_bytes(4)).decode().rstrip("=")
    return "-".join(["WSP1", *re.findall(".{1,6}", letters)])


def grid(record):
    """Each pupil's outcomes, a letter for each of the record's words."""
    return {
        pupil.name: "".join(LETTERS[pupil.outcomes.get(word, 0)] for word in record.words)
        for pupil in record.pupils
    }


def data_of(page):
    return json.loads(re.search(rb'id="homework">(.*?)</script>', page)[1])


def page_data(lesson, **options):
    return data_of(export_lesson(lesson, "html", homework=HomeworkOptions(**options)))
