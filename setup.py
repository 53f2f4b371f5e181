"""Compiles the kernel. Where that fails for want of a C compiler, the same files are installed and run as they are.

With RIZUME_CHECK_BOUNDS=1 the compiled code checks every index, for fuzzing.
"""

import os
import shutil
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

CHECKED = os.environ.get("RIZUME_CHECK_BOUNDS") == "1"
SHARED = "rizume.engine.kernel._shared"  # Cython's own support for arrays, built once for all modules
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # the annotations are for mypy, and the C types stand in the .pxd files
    "infer_types": True,
    "boundscheck": CHECKED,
    "initializedcheck": CHECKED,
    "auto_pickle": False,
    "wraparound": False,
    "cdivision": not CHECKED,
}

# Cython finds a module by its dotted name, so the sources are laid out as they are installed.
root = Path("build", "checked" if CHECKED else "kernel")
folder = root / "rizume" / "engine" / "kernel"
shutil.copytree(
    "engine/kernel", folder, ignore=shutil.ignore_patterns("*.so", "*.pyd", "__pycache__"), dirs_exist_ok=True
)
modules = [
    Extension(f"rizume.engine.kernel.{types.stem}", [f"{folder.as_posix()}/{types.stem}.py"])
    for types in sorted(Path("engine/kernel").glob("*.pxd"))
    if types.stem != "bitset"  # its .pxd has the C functions themselves
]
modules.append(Extension(SHARED, [f"{folder.as_posix()}/_shared.c"]))
extensions = cythonize(
    modules,
    include_path=[str(root)],
    compiler_directives=DIRECTIVES,
    shared_utility_qualified_name=SHARED,
    quiet=True,
)
for extension in extensions:
    extension.optional = True
    if os.name == "posix" and "-O" not in os.environ.get("CFLAGS", ""):
        extension.extra_compile_args = ["-O2", "-g0"]  # its loops are short: -O3 builds slower, and runs no faster


class BuildAfresh(build_ext):
    """An earlier build's module is deleted first. If this build failed, it would hide the source that has changed."""

    def run(self) -> None:
        in_place = self.inplace or self.editable_mode
        built = Path("engine/kernel") if in_place else Path(self.build_lib, "rizume/engine/kernel")
        for module in [*built.glob("*.so"), *built.glob("*.pyd")]:
            module.unlink()
        super().run()


setup(ext_modules=extensions, cmdclass={"build_ext": BuildAfresh}, options={"build_ext": {"parallel": os.cpu_count()}})
