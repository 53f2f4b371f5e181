"""Characters as people type them."""

#: Full-width letters, digits and signs, and odd spaces. Unlike NFKC it leaves ² and ① alone: they are not digits.
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | dict.fromkeys((0x3000, 0xA0, 0x202F), 0x20)


def narrow(text: str) -> str:
    return text if text.isascii() else text.translate(_NARROW).replace("\u200b", "")
