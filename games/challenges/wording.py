"""A challenge in a sentence, for its page, its link's preview and its lists."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.core.names import public_name
from games.models import Challenge, ChallengeEntry, Game, Player, Status
from games.play import clock


def headline(sender: ChallengeEntry | None) -> str:
    if sender is None:
        return _("A challenge")
    name = public_name(sender.player)
    if not (name.chosen or name.bot):
        return _("A friend challenges you")
    return _("%(name)s challenges you") % {"name": name}


def score(game: Game) -> str:
    if game.status != Status.WON:
        home = game.position.cards_home
        return ngettext("%(count)d card home", "%(count)d cards home", home) % {"count": home}
    words = ngettext("%(moves)d move in %(time)s", "%(moves)d moves in %(time)s", game.moves)
    return words % {"moves": game.moves, "time": clock.as_text(game.clock_ms)}


def dare(game: Game | None) -> str:
    if game is None:
        return _("Play the same deal of Eight Off solitaire as your friends.")
    words = _("The score to beat at Eight Off solitaire: %(score)s. Can you do better?")
    return words % {"score": score(game)}


def audience(challenge: Challenge, sender: Player) -> str:
    if challenge.in_clubs and not sender.is_guest:
        return _("Anyone with the link can play. Your clubs list it for 30 days.")
    return _("Anyone with the link can play.")
