"""A page's own socket and requests, made slow or lossy from inside the page."""

_FAULTS = """
window.faults = { delay: 0, mute: false, deaf: false };
window.sent = [];
const later = (act) => (faults.delay ? setTimeout(act, faults.delay / 2) : act());
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (data) {
    sent.push({ by: "socket", ...JSON.parse(data) });
    if (!faults.mute) later(() => send.call(this, data));
};
// Playwright's stand-in for a blocked socket has no such property.
const listen = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage")?.set;
if (listen) Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(hear) {
        listen.call(this, hear && ((event) => {
            window.greeted = true;
            if (!faults.deaf) later(() => hear(event));
        }));
    },
});
const request = fetch;
window.fetch = (url, init) => {
    if (url.endsWith("/commands")) sent.push({ by: "http", ...JSON.parse(init.body) });
    return request(url, init);
};
"""


class Network:
    """Create it before the page loads. A reload mends every fault."""

    def __init__(self, page):
        self.page = page
        page.add_init_script(_FAULTS)

    def spoil(self, **faults):
        """Once the socket is open: `delay` its round trip, or make it `mute` or `deaf`."""
        self.page.wait_for_function("() => window.greeted")
        self.page.evaluate("(changes) => Object.assign(faults, changes)", faults)

    def block_http(self):
        self.page.route("**/api/games/**", lambda route: route.abort())

    def allow_http(self):
        self.page.unroute("**/api/games/**")

    @property
    def commands(self):
        return [message for message in self.page.evaluate("sent") if "do" in message]


def block_sockets(page):
    page.route_web_socket("**/ws/**", lambda socket: socket.close())
