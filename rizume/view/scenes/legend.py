"""What a legend calls the signs of a picture. The terminal and paper each draw their own samples of them."""

from collections.abc import Collection

from rizume.view.words import Words

#: In a chain, by the role of a link's end.
CHAIN_NAMES = {"off": "if-not", "on": "then"}


def role_name(role: str, shown: Collection[str], in_chain: bool) -> str:
    """The name of a role's sign, among those of the roles that are `shown`."""
    if in_chain:
        return CHAIN_NAMES.get(role, role)
    return "follows" if role == "on" and "off" not in shown else role


def sign_meaning(name: str, words: Words, topic: str) -> str:
    """The `topic` is that of the level in which the picture stands. Empty for a sign that needs no words."""
    return words.template(f"tui.legend.{topic}-{name}", f"tui.legend.{name}") or ""
