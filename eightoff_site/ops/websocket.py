"""uvicorn's WebSocket protocol, which by itself waits for ever on a client that does not read."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class ImpatientWebSocket(WebSocketsSansIOProtocol):
    def pause_writing(self) -> None:
        """Drop a client that has stopped reading. A real one reconnects, and loses nothing.

        uvicorn has no setting for this. The test is in tests/ops/test_limits.py.
        """
        self.transport.abort()
