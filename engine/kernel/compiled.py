"""Whether the kernel was compiled when it was installed."""

from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec
from pathlib import Path


def is_compiled() -> bool:
    """Only if every module that has C types is."""
    typed = {types.stem for types in Path(__file__).parent.glob("*.pxd")} - {"bitset"}  # which is inlined in the others
    specs = [find_spec(f"{__package__}.{name}") for name in typed]
    return bool(specs) and all(spec and isinstance(spec.loader, ExtensionFileLoader) for spec in specs)
