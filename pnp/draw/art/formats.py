"""Recognising an art file by its first bytes, whatever its name says."""


def looks_like_svg(data: bytes) -> bool:
    """XML in any usual encoding, or gzip."""
    return data[:2] == b"\x1f\x8b" or data[:4096].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1] == b"<"


def looks_like_pdf(data: bytes) -> bool:
    """Illustrator's own files are PDFs too."""
    return data[:1024].lstrip().startswith(b"%PDF-")
