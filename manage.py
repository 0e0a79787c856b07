#!/usr/bin/env python
from eightoff_site.cli import main

if __name__ == "__main__":
    main()
