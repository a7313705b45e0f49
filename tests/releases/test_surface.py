"""A program written against a release keeps working. Never edit a release's surface.txt."""

from tests.releases.surface import RELEASES, broken, promised, today


def test_the_public_surface_is_exactly_what_the_releases_promised(server, tmp_path):
    found = today(server, RELEASES[-1], tmp_path)
    assert sorted(broken(found, server)) == [], "removed or changed: programs may rely on these"
    assert sorted(found - promised()) == [], "new: make these private, or run 'make freeze'"
