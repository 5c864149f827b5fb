"""Content hashes for file names and cache keys."""

from hashlib import sha256


def digest(*parts: bytes) -> str:
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()[:12]
