"""uvicorn's WebSocket protocol, with its flow control fitted to many small messages."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class ImpatientWebSocket(WebSocketsSansIOProtocol):
    def data_received(self, data: bytes) -> None:
        """Stop reading only once messages queue up.

        uvicorn stops at every message, unless it thinks that it already has, and starts again a
        moment later. That is several system calls a move.
        """
        self.read_paused = True
        super().data_received(data)
        self.read_paused = self.queue.qsize() > 1 and not self.close_sent
        if self.read_paused:
            self.transport.pause_reading()

    def pause_writing(self) -> None:
        """Drop a client that has stopped reading, since what it is owed would pile up in memory.

        It loses nothing: a real one reconnects and resends.
        """
        self.transport.abort()
