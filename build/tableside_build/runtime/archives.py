"""Zip archives as mappings, written so that the same files give the same bytes."""

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZipFile, ZipInfo

Files = Mapping[str, bytes]


def unpack(archive: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def pack(files: Files) -> bytes:
    """Uncompressed: compressing the whole archive at once makes it far smaller."""
    archive = BytesIO()
    with ZipFile(archive, "w") as opened:
        for name in sorted(files):
            entry = ZipInfo(name)
            # This would otherwise differ between Windows and other systems.
            entry.create_system = 3
            opened.writestr(entry, files[name])
    return archive.getvalue()
