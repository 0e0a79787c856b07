"""A form of the admin, kept open as a browser keeps it."""

from html.parser import HTMLParser


class OpenForm(HTMLParser):
    """The form on a page that has a certain field. `send` posts it, hidden fields and all."""

    def __init__(self, visitor, path, having="reason", *, page=None):
        super().__init__()
        self.visitor, self.path, self.forms, self.area = visitor, path, [], None
        self.feed((page or visitor.get(path)).text)
        self.fields = next(form for form in self.forms if having in form)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "form":
            self.forms.append({})
        elif tag == "textarea":
            self.area = self.forms[-1].setdefault(given["name"], [])
        elif tag == "input" and "name" in given:
            if given["type"] != "checkbox":
                self.forms[-1][given["name"]] = [given.get("value", "")]
            elif "checked" in given:
                self.forms[-1].setdefault(given["name"], []).append(given.get("value", "on"))

    def handle_data(self, data):
        if self.area is not None:
            self.area.append(data.removeprefix("\n"))
            self.area = None

    def send(self, **edits):
        """An empty list unticks a box."""
        reason = {"reason": "Because."} if "reason" in self.fields else {}
        return self.visitor.client.post(self.path, self.fields | reason | edits)
