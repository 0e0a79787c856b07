"""Challenges as JSON."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.challenges import attempts, notices, outgoing, schema, sending, wording
from games.challenges.ghost import trail_of
from games.challenges.results import Results, find_challenge
from games.core.json_input import read_as, read_object
from games.core.names import named_player, public_name
from games.core.players import current_player
from games.core.refusal import Refusal
from games.core.responses import api, json_response


@api(schema.SEND)
def send(request: HttpRequest) -> HttpResponse:
    sent = read_as(schema.ChallengeToSend, read_object(request.body))
    game = sending.sendable_game(request, sent.game)
    player = named_player(request, sent.name)
    challenge = sending.send(request, game)
    reply = {
        "id": challenge.id,
        "url": request.build_absolute_uri(challenge.get_absolute_url()),
        "text": wording.dare(game),
        "note": wording.audience(challenge, player),
        "needs_name": player.is_guest and not player.guest_name,
    }
    return json_response(reply)


@api(schema.TABLE)
def table(request: HttpRequest, challenge_id: str) -> HttpResponse:
    results = Results(find_challenge(challenge_id))
    return json_response({"id": challenge_id, "results": results.as_json(current_player(request))})


@api(schema.GHOST)
def ghost(request: HttpRequest, challenge_id: str) -> HttpResponse:
    challenge = find_challenge(challenge_id)
    if attempts.entry_of(current_player(request), challenge) is None:
        raise Refusal("forbidden", _("Start the challenge first."))
    sender = Results(challenge).sender
    if sender is None:
        return json_response({"ghost": None})
    name, game = str(public_name(sender.player)), sender.game
    return json_response({"ghost": {"name": name, "trail": trail_of(game)}})


@api(schema.DELIVERY)
def delivery(request: HttpRequest, game_id: str) -> HttpResponse:
    """Whom one of the caller's games is for, and the challenge's address once it has gone."""
    game = sending.own_game(request, game_id)
    names = notices.addressees([game])[game.id]
    challenge = sending.sent_from(game) if game.final and game.started else None
    reply = {
        "to": str(names[0]) if names else None,
        "final": game.final,
        "url": challenge and challenge.get_absolute_url(),
    }
    return json_response(reply)


@api(schema.CANCEL)
def cancel(request: HttpRequest, game_id: str) -> HttpResponse:
    outgoing.cancel(sending.own_game(request, game_id))
    return json_response({})


@api(schema.DISMISS)
def dismiss(request: HttpRequest) -> HttpResponse:
    if player := current_player(request):
        notices.mark_seen(player)
    return json_response({})
