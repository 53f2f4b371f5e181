import pytest

from rizume.engine.kinds import registry
from rizume.formats.samples import samples
from rizume.playing.saves import HOME_VARIABLE, Saves
from tests.plugin_site import EXAMPLES, Site


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    """A relative folder, so that its name is the same in every picture."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(HOME_VARIABLE, "games")
    return Saves()


@pytest.fixture
def plug_ins(tmp_path, monkeypatch):
    """The example and the small kinds, installed for this test alone."""
    site = Site(tmp_path / "site")
    site.install(EXAMPLES / "futoshiki" / "pyproject.toml")
    modules = {kind: f"tests.small_kinds.{kind}" for kind in ("shading", "bridges", "killer")}
    groups = {"rizume.kinds": "KIND", "rizume.techniques": "TOOLKIT"}
    site.register(
        "small", {group: {kind: f"{its}:{name}" for kind, its in modules.items()} for group, name in groups.items()}
    )
    monkeypatch.syspath_prepend(site.folder)
    monkeypatch.syspath_prepend(EXAMPLES / "futoshiki")
    forget_kinds()
    yield
    forget_kinds()


def forget_kinds():
    for thing in *vars(registry).values(), samples:
        if hasattr(thing, "cache_clear"):
            thing.cache_clear()
