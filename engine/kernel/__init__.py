"""The inner loops: typed Python that Cython compiles on install, and that runs as it is without a C compiler.

The C types stand in the `.pxd` file beside each module. It takes and returns numbers.
"""
