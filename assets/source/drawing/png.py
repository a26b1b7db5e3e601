"""Writes 8-bit RGBA PNG files, and reads back the ones it wrote."""

import struct
import zlib

SIGNATURE = b"\x89PNG\r\n\x1a\n"


def raw(image):
    """The header and the unfiltered scanlines of an image."""
    header = struct.pack(">IIBBBBB", image.w, image.h, 8, 6, 0, 0, 0)
    return header, b"".join(b"\0" + b"".join(map(bytes, row)) for row in image.rows)


def encode(image):
    header, lines = raw(image)
    out = SIGNATURE
    for kind, body in ((b"IHDR", header), (b"IDAT", zlib.compress(lines, 9)), (b"IEND", b"")):
        out += struct.pack(">I", len(body)) + kind + body
        out += struct.pack(">I", zlib.crc32(kind + body))
    return out


def matches(data, image):
    """Whether a file holds this image, however it was compressed."""
    if not data.startswith(SIGNATURE):
        return False
    chunks, at = {}, len(SIGNATURE)
    try:
        while at < len(data):
            size, kind = struct.unpack_from(">I4s", data, at)
            chunks[kind] = chunks.get(kind, b"") + data[at + 8:at + 8 + size]
            at += size + 12
        return (chunks[b"IHDR"], zlib.decompress(chunks[b"IDAT"])) == raw(image)
    except (KeyError, struct.error, zlib.error):
        return False
