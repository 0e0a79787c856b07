from games.core.limits import Rate

# The page asks again every few seconds while games are being studied.
LOOKS = Rate("coach", 240, 60)
