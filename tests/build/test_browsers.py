"""The oldest browsers are stated in one file, and the build holds the site to them."""

import json
import re
import shutil

import pytest

from tableside_build.browsers import too_new
from tableside_build.site import project_folder

PROJECT = project_folder()
STATED = json.loads((PROJECT / "build/browsers.json").read_bytes())

# Each came later than Safari 16.4, Chrome 112 or Firefox 121, by that browser's release notes.
NEWER = {
    "Object.groupBy": "a=Object.groupBy(b,c)",
    "Promise.withResolvers": "let{promise:a}=Promise.withResolvers()",
    "AbortSignal.any": "fetch(a,{signal:AbortSignal.any(b)})",
    ".showPopover": "a.showPopover()",
    ".isSubsetOf": "a.isSubsetOf(b)",
    "requestIdleCallback": "requestIdleCallback(a)",
    "BarcodeDetector": "a=new BarcodeDetector",
    "navigator.userAgentData": "navigator.userAgentData.mobile",
}
NEWER_STYLES = {
    "light-dark()": "a{color:light-dark(#000,#fff)}",
    "oklch(from)": "a{color:oklch(from red l c h)}",
    "grid-template-columns: subgrid": "a{grid-template-columns:subgrid}",
    "field-sizing": "a{margin:0;field-sizing:content}",
    ":popover-open": "a{margin:0}a:popover-open{margin:0}",
    "@scope": "@scope(a){b{margin:0}}",
}


def features(project, texts):
    return {re.search("`(.*)`", problem)[1] for problem in too_new(project, texts)}


def test_what_is_too_new_is_named():
    texts = {"a.js": ";".join(NEWER.values()), "a.css": "".join(NEWER_STYLES.values())}
    assert features(PROJECT, texts) >= {*NEWER, *NEWER_STYLES}


def test_what_is_old_enough_or_optional_passes():
    texts = {
        "a.js": "a.findLastIndex(b);new DecompressionStream(c);navigator.share?.(d);e.take(1)",
        "a.css": "a:has(b){color:color-mix(in srgb,red,blue);height:1dvh;text-wrap:balance}",
    }
    assert too_new(PROJECT, texts) == []


def test_firefox_114_would_be_refused_for_has(tmp_path):
    shutil.copytree(PROJECT / "build/tools", tmp_path / "build/tools")
    (tmp_path / "node_modules").symlink_to(PROJECT / "node_modules")
    lowered = STATED | {"oldest": STATED["oldest"] | {"Firefox": "114"}}
    (tmp_path / "build/browsers.json").write_text(json.dumps(lowered))
    (problem,) = too_new(tmp_path, {"app.js": 'document.querySelector("a:not(:has(b))")'})
    assert problem.startswith("app.js uses `:has`, which Firefox 114 lacks.")


@pytest.mark.parametrize("page", ["README.md", "docs/manual/limits.md"])
def test_the_docs_give_the_same_versions(page):
    text = (PROJECT / page).read_text(encoding="utf-8")
    assert set(re.findall(r"(Safari|Chrome|Firefox) (\d+(?:\.\d+)?)", text)) == {
        *STATED["oldest"].items()
    }
