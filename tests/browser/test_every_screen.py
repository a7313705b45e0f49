import os
from pathlib import Path

import pytest

from tests.browser.device import SIZES
from tests.browser.scenes import SCENES

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
RUN_AXE = """async () => (await axe.run({ resultTypes: ["violations"] }))
  .violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .map((control) => control.closest("label") ?? control)
  .filter((t) => t.offsetWidth && Math.min(t.offsetWidth, t.offsetHeight) < 44)
  .map((t) => `${t.offsetWidth}x${t.offsetHeight} ${t.outerHTML.slice(0, 90)}`)"""
OVERFLOW = """() => {
  const page = document.documentElement;
  const playing = document.querySelector('[data-phase="playing"]');
  return [page.scrollWidth > innerWidth, Boolean(playing) && page.scrollHeight > innerHeight];
}"""


@pytest.mark.parametrize("name", SCENES)
def test_it_fits_every_size_and_axe_finds_nothing_light_or_dark(screen, name):
    SCENES[name](screen)
    for size, (width, height) in reversed(SIZES.items()):
        screen.page.set_viewport_size({"width": width, "height": height})
        assert screen.page.evaluate(SMALL_TARGETS) == [], size
        assert screen.page.evaluate(OVERFLOW) == [False, False], size
    if not AXE.exists() and not os.environ.get("CI"):
        pytest.skip("axe-core comes from npm")
    screen.page.evaluate(AXE.read_text("utf-8"))
    for scheme in ("light", "dark"):
        screen.page.emulate_media(color_scheme=scheme)
        assert screen.page.evaluate(RUN_AXE) == [], scheme


def test_the_first_load_is_under_150_kb_and_asks_no_other_host(screen):
    requests = []
    screen.page.on("requestfinished", lambda request: requests.append(request))
    screen.go().sees("Pick a game")
    screen.page.wait_for_load_state("networkidle")
    assert all(request.url.startswith(screen.server.url) for request in requests)
    assert 50_000 < sum(request.sizes()["responseBodySize"] for request in requests) < 150_000
