"""The README's animation: a roll that makes three hops, and one that makes a full set."""

import io
from itertools import count

from PIL import Image

from dicenight import Dice
from dicenight.record.proof import digest
from tests.browser.scenes.at_table import FAMILY, imported

# Dad is to roll five dice for twos, and then Mia two for threes.
MOVES = ["roll 11111", "roll 22222", "roll 33345", "roll 11111", "roll 13456", "roll 12"]
FRAME = 50
# The page's own clock is stopped, and this moves its animations on by as much.
ADVANCE = """(time) => {
  for (const animation of document.getAnimations()) {
    if (animation.playState === "finished") continue;
    if (animation.playState === "running") {
      animation.pause();
      animation.currentTime = 0;
    } else if (animation.currentTime + time >= animation.effect.getComputedTiming().endTime)
      animation.finish();
    else animation.currentTime += time;
  }
}"""


def lucky_secret():
    """For a table that throws the film's two rolls."""

    def is_lucky(secret):
        dice = Dice(digest(secret), len(MOVES))
        return dice.roll(5).faces.count(2) == 3 and dice.roll(2).faces == (3, 3)

    return next(filter(is_lucky, (f"{number:064}" for number in count())))


def film(screen, path):
    """Time moves only between frames, so a busy machine makes the same film."""
    page, frames = screen.page, []
    page.clock.install()
    host = imported(screen, "one-o-five", MOVES, FAMILY[:2])
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    table = page.locator(".table")

    def shoot(time):
        for _ in range(time // FRAME):
            page.evaluate(ADVANCE, FRAME)
            frames.append(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
            page.clock.run_for(FRAME)

    for _ in range(2):
        shoot(600)
        screen.tap("Roll")
        page.locator(".table[data-step]").wait_for()
        while table.get_attribute("data-step") not in (None, "count"):
            shoot(FRAME)
    assert [player["number"] for player in host.view["players"]] == [4, 2]
    # The cheer stays for a moment before it all starts again.
    times = [FRAME] * (len(frames) - 1) + [1000]
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=times, quality=70)
