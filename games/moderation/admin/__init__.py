"""Admin review. Importing a page's module registers it with the site."""

from . import deals, flags, games, players, record  # noqa: F401
from .site import site

__all__ = ["site"]
