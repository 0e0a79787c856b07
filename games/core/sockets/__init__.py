"""WebSockets: who may open one and how long it stays open."""
