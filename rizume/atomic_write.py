"""Writing a file so that a failure costs nothing."""

import os
import secrets
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """Whatever goes wrong, the file holds either all of its old content or all of the new. Raises OSError."""
    if path.exists() and not path.is_file():  # a pipe or a device has nothing to lose, and must not be replaced
        path.write_bytes(content)
        return
    path = path.resolve()
    part = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with part.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            part.chmod(path.stat().st_mode)
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
