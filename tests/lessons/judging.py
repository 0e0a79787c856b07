"""Asking the page's own script what it makes of some moves."""

import json
import subprocess
from pathlib import Path

from django.core.serializers.json import DjangoJSONEncoder


def advice_after(walks):
    """What “Show me” would draw after each (lesson, moves), or None if the page turns them back."""
    asked = [{"lesson": each.as_json(), "moves": list(map(str, moves))} for each, moves in walks]
    node = ["node", Path(__file__).with_name("advise.js")]
    text = subprocess.check_output(node, input=json.dumps(asked, cls=DjangoJSONEncoder), text=True)
    return json.loads(text)
