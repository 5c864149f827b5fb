"""What differs on Windows, acted out here."""

import mimetypes
import os
import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.browser.hosting import Host


@pytest.mark.parametrize(
    ("module", "arguments", "printed"),
    [
        ("tableside.cli", ["dice", "odds", "--dice", "1d4-5"], "−"),
        ("tableside_build.cli", ["build", "--add", "ルール"], "ルール"),
    ],
)
def test_output_redirected_in_a_code_page_keeps_its_signs(module, arguments, printed):
    run = subprocess.run(
        [sys.executable, "-c", f"from {module} import main; main()", *arguments],
        env=os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert printed in run.stdout + run.stderr


@pytest.mark.parametrize(("suffix", "kind"), [(".js", "text/javascript"), (".css", "text/css")])
def test_scripts_and_styles_keep_their_type_whatever_the_registry_says(
    tmp_path, monkeypatch, suffix, kind
):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    (tmp_path / f"app{suffix}").write_text("x")
    with Host(tmp_path) as host, urlopen(f"{host.url}app{suffix}") as response:
        assert response.headers["Content-Type"] == kind
