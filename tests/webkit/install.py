"""Run as a module, this installs WebKit's driver and a screen for it, if they are missing."""

import os
import shutil
import subprocess
import sys

PROGRAMS = ("WebKitWebDriver", "Xvfb")
PACKAGES = ("webkit2gtk-driver", "xvfb", "fonts-dejavu-core")


def install():
    if all(map(shutil.which, PROGRAMS)):
        return
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        sys.exit(f"The WebKit tests need these Debian packages: {' '.join(PACKAGES)}")
    quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for command in (["update"], ["install", "--no-install-recommends", *PACKAGES]):
        subprocess.run(["apt-get", "-qq", *command], env=quietly, check=True)


if __name__ == "__main__":
    install()
