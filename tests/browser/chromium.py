"""Find a Chromium to test in. Run as a module, this installs one if there is none."""

import os
import shutil
import subprocess
import sys

# The build without a user interface takes half the time.
SHELL = "chromium-headless-shell"
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome")


def installed():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright):
    """Without one on the system, Playwright uses its own."""
    arguments = ["--disable-quic", "--disable-gpu"]
    return playwright.chromium.launch(executable_path=installed(), args=arguments)


def install():
    if shutil.which("apt-get") and os.geteuid() == 0 and not shutil.which(SHELL):
        subprocess.run(["apt-get", "update", "-qq"])
        subprocess.run(
            ["apt-get", "install", "-qq", "--no-install-recommends", SHELL, "fonts-dejavu-core"]
        )
    if not installed():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
