"""Corrections to simcord's browser page, made to its files as they are served.

simcord has no hook for this, so pyproject.toml pins its version.
"""

from typing import NamedTuple

from aiohttp import web
from simcord.preview import Preview
from simcord.preview._server import PreviewServer


class _Correction(NamedTuple):
    path: str
    after: str
    """The text in the file after which `insert` is added."""
    insert: str


_CORRECTIONS = (
    # A command's description would widen the message box, and push Send off a phone's screen.
    _Correction("/preview.css", ".command-context {", "contain: inline-size;"),
    # Scroll to a new message. The page would do so only if it was already at the very bottom.
    _Correction(
        "/timeline.js",
        "state.scrollIntent || captureScrollIntent();",
        'if (hasNewTail) state.scrollIntent = { policy: "target", targetId: ids.at(-1) };',
    ),
    # If that message is taller than the screen, show its end, where the buttons are.
    _Correction(
        "/timeline.js",
        "if (!target) return;",
        "if (!target.nextElementSibling) return ui.timeline.scrollTo(0, ui.timeline.scrollHeight);",
    ),
    # Empty a menu once it is used. The page would keep the choice, and ignore it the next time.
    _Correction(
        "/select-drafts.js",
        '&& changed) dispatch("select", { control_key: key, values });',
        "if (!dropdown.modal) { state.drafts.delete(key); state.selectDrafts.delete(key); }",
    ),
)


class _CorrectingServer(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        for path, after, insert in _CORRECTIONS:
            if path == request.path and response.text:
                response.text = response.text.replace(after, f"{after}\n{insert}")
        return response


def correct_page(preview: Preview, port: int | None) -> None:
    """Have a preview that has not yet started serve the corrected page."""
    preview._server = _CorrectingServer(preview, port or 0)
