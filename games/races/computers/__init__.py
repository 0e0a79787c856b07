"""Computer racers. Each is a script, written during the countdown and revealed by the clock."""
