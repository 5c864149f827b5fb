"""Two ways to get bytecode for the browser's Python, which reads only its own version's."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from tableside_build.runtime.archives import Files, pack, unpack
from tableside_build.runtime.pyodide import Pyodide

Compiler = Callable[[Pyodide, Files], Files]

# No docstrings and no column numbers, for size; a fixed hash seed, for the same bytes each time.
COMPILER_SETTINGS = {"PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1", "PYTHONHASHSEED": "0"}


def compiler_for(pyodide: Pyodide) -> Compiler:
    return with_pyodide_build if sys.version_info[:2] == pyodide.python else inside_pyodide


def with_pyodide_build(pyodide: Pyodide, sources: Files) -> Files:
    """`pyodide py-compile` uses the host's compiler, so the host has to match the runtime."""
    with TemporaryDirectory() as folder:
        archive = Path(folder, "sources.zip")
        archive.write_bytes(pack(sources))
        subprocess.run(
            [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", archive],
            env=os.environ | COMPILER_SETTINGS,
            check=True,
        )
        return {name: _undated(code) for name, code in unpack(archive.read_bytes()).items()}


def _undated(bytecode: bytes) -> bytes:
    """The 12 bytes after the magic number date the source, and are never read without one."""
    return bytecode[:4] + bytes(12) + bytecode[16:]


def inside_pyodide(pyodide: Pyodide, sources: Files) -> Files:
    with TemporaryDirectory() as folder:
        Path(folder, "sources.zip").write_bytes(pack(sources))
        pyodide.run("compile_sources.py", Path(folder), COMPILER_SETTINGS)
        return unpack(Path(folder, "compiled.zip").read_bytes())
