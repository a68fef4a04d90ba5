"""The loops over points and pixels, which Numba compiles once and keeps on disk.

Numba notices a change only in a kernel's own file, so no kernel calls one in another file.
"""
