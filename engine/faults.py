"""An exception that nobody foresaw, told so that the author of a plug-in finds it."""

import sys

from rizume.engine.translatable import tr


def fault_of(error: Exception) -> str:
    """With the last line that it came through outside rizume and Python's library, if there is one."""
    from traceback import walk_tb

    for frame, line in reversed(list(walk_tb(error.__traceback__))):
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if package != "rizume" and package not in sys.stdlib_module_names:
            return tr("{error} at {file}:{line}", error=repr(error), file=frame.f_code.co_filename, line=line)
    return repr(error)
