"""Fill the cache of compiled code: python -m games.solver"""

from . import warm

if __name__ == "__main__":
    warm()
