"""Regular expressions that are compiled when first used. Compiling all of ours costs more than an easy solve."""

import re
from typing import Any, cast


class _Uncompiled:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern = source
        self._flags = flags

    def __getattr__(self, name: str) -> Any:
        """Only for a member that has not been asked for yet."""
        if name.startswith("_"):
            raise AttributeError(name)
        member = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, member)
        return member


def regex(source: str, flags: int = 0) -> re.Pattern[str]:
    """Call its methods. The functions of `re` do not take it."""
    return cast(re.Pattern[str], _Uncompiled(source, flags))
