import asyncio
from unittest.mock import Mock

import uvicorn
from uvicorn.server import ServerState
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from eightoff_site.ops.websocket import ImpatientWebSocket


def test_a_socket_is_left_unread_only_while_its_messages_queue_up():
    async def run():
        accepted = asyncio.Event()

        async def application(scope, receive, send):
            await receive()
            await send({"type": "websocket.accept"})
            accepted.set()
            await asyncio.Event().wait()

        client, transport = ClientProtocol(parse_uri("ws://localhost")), Mock()
        transport.get_extra_info.return_value = None
        transport.is_closing.return_value = False
        transport.write = client.receive_data
        server = ImpatientWebSocket(uvicorn.Config(application, log_config=None), ServerState(), {})
        server.connection_made(transport)
        client.send_request(client.connect())
        server.data_received(b"".join(client.data_to_send()))
        await accepted.wait()

        for text, pauses in ((b"first", 0), (b"second", 1)):
            client.send_text(text)
            server.data_received(b"".join(client.data_to_send()))
            assert transport.pause_reading.call_count == pauses
        for text, resumes in (("first", 0), ("second", 1)):
            assert (await server.receive())["text"] == text
            assert transport.resume_reading.call_count == resumes

    asyncio.run(run())
