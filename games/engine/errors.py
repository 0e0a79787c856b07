"""What the engine raises. Every message is written for the player."""


def gettext_noop(template: str) -> str:
    """Mark a message for translation, which the web app does when it shows it."""
    return template


class EngineError(ValueError):
    """A message that keeps its template apart from its values, so that it can be translated."""

    def __init__(self, template: str, **params: object) -> None:
        super().__init__(template % params if params else template)
        self.template = template
        self.params = params


class MalformedCard(EngineError):
    """The text is not a card."""


class MalformedMove(EngineError):
    """The text is not a move in any position."""


class MalformedBoard(EngineError):
    """The text is not a position."""


class MalformedGame(EngineError):
    """The moves in a text cannot be played. A `reason` among its values is an EngineError."""


class InvalidDeal(EngineError):
    """A deal number or rule option is out of range."""


class IllegalMove(EngineError):
    """The rules forbid this move in this position."""
