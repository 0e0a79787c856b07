"""`eightoff`, less two costs that would fall on every test of a shared server.

`own_site` and `Site()` run the product as it is.
"""

import math

import django
from django.conf import settings

from eightoff_site.cli import main

if __name__ == "__main__":
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    django.setup()

    from games.play import stock

    # Otherwise, once it is five minutes old, it spends half a minute on deals that nobody asks for.
    stock.SETTLING_SECONDS = math.inf
    main()
