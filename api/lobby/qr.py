"""Runs in a worker process."""

import io

import segno


def qr_code(text: str) -> bytes:
    picture = io.BytesIO()
    code = segno.make_qr(text, error="m")
    code.save(picture, kind="svg", light="white", omitsize=True, xmldecl=False)
    return picture.getvalue()
