"""Solves logic puzzles the way a person does, and shows its work.

Public are the names in `__all__`, here and in `rizume.plugin` and `rizume.testing`. All else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rizume.api.deductions import Deduction, Supposition
    from rizume.api.functions import check, generate, grade, grade_all, hint, solve, verify
    from rizume.api.results import Check, Hint, Result, Solution
    from rizume.engine.errors import InputError, MissingExtraError, NotFoundError, ProofError, RizumeError

    __version__: str

__all__ = [
    "Check",
    "Deduction",
    "Hint",
    "InputError",
    "MissingExtraError",
    "NotFoundError",
    "ProofError",
    "Result",
    "RizumeError",
    "Solution",
    "Supposition",
    "check",
    "generate",
    "grade",
    "grade_all",
    "hint",
    "solve",
    "verify",
]


def __getattr__(name: str) -> Any:
    """Nothing is loaded until it is used."""
    if name == "__version__":
        return import_module("importlib.metadata").version("rizume")
    if name not in __all__:
        raise AttributeError(f"module 'rizume' has no attribute {name!r}")
    return getattr(import_module(_home_of(name)), name)


def _home_of(name: str) -> str:
    if name.islower():
        return "rizume.api.functions"
    if name.endswith("Error"):
        return "rizume.engine.errors"
    if name in ("Deduction", "Supposition"):
        return "rizume.api.deductions"
    return "rizume.api.results"


def __dir__() -> list[str]:
    return __all__
