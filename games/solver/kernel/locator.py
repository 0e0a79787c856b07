"""Where Numba files each compiled function inside the cache folder."""

from numba.core.caching import UserProvidedCacheLocator


class KernelLocator(UserProvidedCacheLocator):  # type: ignore[misc]
    """Ignores a source's path and date, so that every copy of one kernel shares a compilation.

    The folder is named for all of the kernel's source, so nothing in it can be stale. The base
    class is Numba's own, which compiles again for each copy: see tests/solver/test_cache.py.
    """

    @classmethod
    def get_suitable_cache_subpath(cls, py_file: str) -> str:
        return "kernel"

    def get_source_stamp(self) -> int:
        return 0
