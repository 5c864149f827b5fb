"""Lighthouse, with its throttled phone profile, on a rules page that holds a calculator."""

import json
import os
import subprocess
from statistics import median

_RUNS = 3


def measure(chromium: str, address: str) -> dict[str, float]:
    # Fetched on demand: it is large, and asks for "latest" versions that a lock file cannot hold.
    command = ["npx", "--yes", "lighthouse@12.8.2", address, "--quiet", "--output=json"]
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    flags = "--headless --disable-background-networking" + (" --no-sandbox" if as_root else "")
    command += ["--only-categories=performance", f"--chrome-flags={flags}"]
    command += ["--no-enable-error-reporting"]
    environment = os.environ | {"CHROME_PATH": chromium}
    reports = [json.loads(subprocess.check_output(command, env=environment)) for _ in range(_RUNS)]
    scores = (100 * report["categories"]["performance"]["score"] for report in reports)
    audits = ("largest-contentful-paint", "total-blocking-time", "cumulative-layout-shift")
    return {"performance": median(scores)} | {
        audit: median(report["audits"][audit]["numericValue"] for report in reports)
        for audit in audits
    }
