import os
from pathlib import Path

import pytest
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


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of the built site. TABLESIDE_BUILT names one to use instead of building."""
    if ready := os.environ.get("TABLESIDE_BUILT"):
        return Path(ready)
    folder = tmp_path_factory.mktemp("site")
    build_site(project_folder(), folder, "http://127.0.0.1:8000/repo/")
    return folder
