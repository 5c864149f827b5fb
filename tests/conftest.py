import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from tableside_build.site import build_site, project_folder

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"built", "browser"} & set(item.fixturenames):
            item.add_marker(pytest.mark.site)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of the built site. TABLESIDE_BUILT names one to use instead of building."""
    if ready := os.environ.get("TABLESIDE_BUILT"):
        return Path(ready)
    own = tmp_path_factory.getbasetemp()
    # Parallel workers share one build, in the folder that holds each worker's own.
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    folder, finished = shared / "site", shared / "site.finished"
    with FileLock(shared / "site.lock"):
        if not finished.exists():
            build_site(project_folder(), folder, "http://127.0.0.1:8000/repo/")
            finished.touch()
    return folder
