"""Runs inside Pyodide: compiles /io/sources.zip to /io/compiled.zip."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

# Flags, time and size: an archive without sources never has them checked.
HEADER = MAGIC_NUMBER + bytes(12)

with ZipFile("/io/sources.zip") as sources, ZipFile("/io/compiled.zip", "w") as compiled:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True)
        compiled.writestr(f"{name}c", HEADER + marshal.dumps(code))
