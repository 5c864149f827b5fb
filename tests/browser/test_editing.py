"""`mkdocs serve` on a port where `make serve` left an offline copy."""

import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.hosting import Host, wait_until_offline_ready
from tests.project_copy import ProjectCopy


def test_edits_show_in_place_of_the_offline_copy(built, installing_page, tmp_path):
    page, project = installing_page, ProjectCopy(tmp_path / "project")
    with Host(built, base="/") as host:
        page.goto(f"{host.url}credits/")
        wait_until_offline_ready(page)
    page.goto("about:blank")
    project.replace("docs/credits.md", "# Credits", "# Thanks")
    serve = [sys.executable, "-m", "mkdocs", "serve", "-a", f"127.0.0.1:{host.server_port}"]
    with subprocess.Popen(serve, cwd=project.folder, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert any("Serving on" in line for line in server.stderr)
            page.goto(f"{host.url}credits/")
            expect(page.locator("h1")).to_have_text("Thanks")
        finally:
            server.terminate()
