"""The pages of a PDF, as images."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from PIL import Image

from trainer.i18n import Message
from trainer.picture.errors import PictureError

LONGEST_SIDE = 3200  # of any page, whatever its paper: as much as models and lessons use
_pdfium = threading.Lock()  # it is not thread-safe, even across documents


def count_pages(data: bytes, name: str) -> int:
    with _document(data, name) as document:
        return len(document)


def render(data: bytes, name: str, page: int) -> Image.Image:
    with _document(data, name) as document:
        sheet = document[page - 1]
        bitmap = sheet.render(scale=(LONGEST_SIDE - 0.01) / max(sheet.get_size()))  # sizes are rounded up
        image: Image.Image = bitmap.to_pil().convert("RGB")
        bitmap.close()  # now, or the garbage collector would do it outside the lock
        return image


@contextmanager
def _document(data: bytes, name: str) -> Iterator[Any]:
    # PDFium would mend a cut-off file by leaving pages blank.
    if data.rfind(b"%%EOF") < data.rfind(b"endobj"):
        raise PictureError(Message("picture.damaged", name=name))
    with _pdfium:
        import pypdfium2  # type: ignore[import-untyped, unused-ignore]

        try:
            document = pypdfium2.PdfDocument(data)
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
                raise PictureError(Message("picture.password", name=name)) from None
            raise
        with document:
            document.init_forms()  # or what was typed in its fields is not drawn
            yield document
