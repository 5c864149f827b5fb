from http.client import HTTPConnection

import pytest

from tests.browser.hosting import Host


@pytest.fixture
def get(tmp_path):
    (tmp_path / "site/rules").mkdir(parents=True)
    (tmp_path / "site/rules/index.html").write_text("Rules")
    (tmp_path / "site/404.html").write_text("Not here")
    (tmp_path / "private.txt").write_text("Private")
    with Host(tmp_path / "site") as host:

        def get(path):
            connection = HTTPConnection("127.0.0.1", host.server_port)
            connection.request("GET", path)
            response = connection.getresponse()
            return response.status, response.getheader("Location") or response.read().decode()

        yield get


def test_a_folder_is_its_index_and_gets_its_slash(get):
    assert get("/repo/rules/?a=1") == (200, "Rules")
    assert get("/repo/rules?a=1") == (301, "/repo/rules/?a=1")


@pytest.mark.parametrize("path", ["/repo/x/", "/rules/", "/repo/../private.txt", "/repo/%00"])
def test_anything_else_is_the_404_page(get, path):
    assert get(path) == (404, "Not here")
