"""WebSockets: who may open one, how long it stays open, and the game played over it."""
