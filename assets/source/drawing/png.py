"""Writes 8-bit PNG files, indexed where the colours allow, and reads back the ones it wrote."""

import struct
import zlib

from drawing.canvas import Canvas

SIGNATURE = b"\x89PNG\r\n\x1a\n"
INDEXED, RGBA = 3, 6


def chunks_of(image: Canvas) -> dict[bytes, bytes]:
    """An image's chunks, uncompressed. No line is filtered, since flat colours pack best so."""
    # Translucent colours come first, because tRNS may leave out the opaque ones at the end.
    colours = sorted({colour for row in image.rows for colour in row}, key=lambda c: (c[3], c))
    kind = INDEXED if len(colours) <= 256 else RGBA
    chunks = {b"IHDR": struct.pack(">IIBBBBB", image.w, image.h, 8, kind, 0, 0, 0)}
    codes = {c: bytes([n] if kind == INDEXED else c) for n, c in enumerate(colours)}
    if kind == INDEXED:
        chunks[b"PLTE"] = b"".join(bytes(colour[:3]) for colour in colours)
        if alphas := bytes(colour[3] for colour in colours if colour[3] < 255):
            chunks[b"tRNS"] = alphas
    lines = b"".join(b"\0" + b"".join(codes[colour] for colour in row) for row in image.rows)
    return chunks | {b"IDAT": lines, b"IEND": b""}


def encode(image: Canvas) -> bytes:
    out = SIGNATURE
    for kind, body in chunks_of(image).items():
        if kind == b"IDAT":
            body = zlib.compress(body, 9)
        out += struct.pack(">I", len(body)) + kind + body
        out += struct.pack(">I", zlib.crc32(kind + body))
    return out


def matches(data: bytes, image: Canvas) -> bool:
    """Whether a file holds this image, however it was compressed."""
    if not data.startswith(SIGNATURE):
        return False
    chunks: dict[bytes, bytes] = {}
    at = len(SIGNATURE)
    try:
        while at < len(data):
            size, kind = struct.unpack_from(">I4s", data, at)
            chunks[kind] = chunks.get(kind, b"") + data[at + 8:at + 8 + size]
            at += size + 12
        return chunks | {b"IDAT": zlib.decompress(chunks[b"IDAT"])} == chunks_of(image)
    except (KeyError, struct.error, zlib.error):
        return False
