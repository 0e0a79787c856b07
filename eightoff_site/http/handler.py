"""Django's ASGI handler, for a site whose middleware and views are all synchronous."""

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from eightoff_site.ops.stack_room import with_stack_room


class Handler(ASGIHandler):
    """Answers a request in one visit to its thread.

    Django would come back to the event loop between the middleware and the view. That costs a new
    visitor about 6% more CPU, which is why these undocumented methods are used. A client that hangs
    up could also cut the request short there.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(with_stack_room)(self.get_response, request)
