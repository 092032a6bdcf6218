"""Let in only the app's own page. Any web page that the user visits can send requests to loopback."""

from __future__ import annotations

import secrets
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HEADERS = {
    "Cache-Control": "no-store",  # no picture of a patient stays in the browser's cache
    "Content-Security-Policy": "frame-ancestors 'none'",  # each page has the rest of its policy in its head
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
REFUSAL = "This is not pulpseg's address. Start the app again, and use the page that it opens."


@dataclass(frozen=True)
class Guard:
    app: ASGIApp
    host: str  # with its port
    secret: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        answer = self.app if self._admits(scope) else PlainTextResponse(REFUSAL, 403)
        await answer(scope, receive, send_guarded)

    def _admits(self, scope: Scope) -> bool:
        headers, own = Headers(scope=scope), f"http://{self.host}"
        given = scope["path"].removeprefix("/").partition("/")[0]
        return (
            headers.getlist("host") == [self.host]  # a site can point a name of its own at loopback
            and headers.get("origin", own) == own
            and secrets.compare_digest(given.encode(errors="replace"), self.secret.encode())
        )
