"""pytest-lsp's client on a real `petard lsp`, with what an editor does round it.

The client runs on a thread of its own, since the browser tests keep an event loop running on this one.
"""

import asyncio
import os
import queue
import re
import sys
import threading
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import anyio
from anyio.from_thread import start_blocking_portal
from lsprotocol import types
from pytest_lsp import LanguageClient, client_capabilities
from pytest_lsp.client import DEFAULT_CLIENT_FEATURES, register_lsp_features

PATIENCE = 120


def units(text, encoding):
    return len(text.encode("utf-16-le")) // 2 if encoding == "utf-16" else len(text.encode(encoding))


def lines_of(text):
    return re.findall(r"[^\n]*\n|[^\n]*$", text)


class Editor:
    def __init__(self, portal):
        self.portal = portal
        self.texts, self.versions, self.uris = {}, {}, {}
        self.published, self.registrations = {}, []
        self._news = threading.Condition()
        # The server's questions that wait for the user, and the edits that it has asked for.
        self.questions, self.applied = queue.Queue(), queue.Queue()

    async def start(self, name):
        def published(params):
            with self._news:
                self.published[params.uri] = params
                self._news.notify_all()

        def registered(params):
            self.registrations += params.registrations

        async def asked(params):
            pressed = Future()
            self.questions.put(pressed)
            title = await asyncio.wrap_future(pressed)
            return next((one for one in params.actions if one.title == title), None)

        def applied(params):
            self.applied.put(params.edit)
            return types.ApplyWorkspaceEditResult(applied=True)

        self.client = LanguageClient()
        own = {
            types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS: published,
            types.CLIENT_REGISTER_CAPABILITY: registered,
            types.WINDOW_SHOW_MESSAGE_REQUEST: asked,
            types.WORKSPACE_APPLY_EDIT: applied,
        }
        register_lsp_features(self.client, DEFAULT_CLIENT_FEATURES | own)
        await self.client.start_io(sys.executable, "-m", "petard", "lsp", env=os.environ.copy())
        started = await self.client.initialize_session(types.InitializeParams(client_capabilities(name)))
        self.capabilities = started.capabilities
        self.encoding = self.capabilities.position_encoding

    async def stop(self):
        with anyio.fail_after(PATIENCE):
            await self.client.shutdown_session()
        await self.client.stop()

    def ask(self, method, params):
        async def answer():
            with anyio.fail_after(PATIENCE):
                return await self.client.protocol.send_request_async(method, params)

        return self.portal.call(answer)

    def tell(self, method, params):
        self.portal.call(self.client.protocol.notify, method, params)

    def press(self, title):
        """Answers the server's next question."""
        self.questions.get(timeout=PATIENCE).set_result(title)

    # Files

    def uri(self, path):
        return self.uris.get(path) or path.as_uri()

    def document(self, path):
        return types.TextDocumentIdentifier(self.uri(path))

    def text(self, path):
        return self.texts[path] if path in self.texts else path.read_bytes().decode("utf-8-sig")

    def open(self, path, text=None, uri=None):
        self.texts[path], self.versions[path] = self.text(path) if text is None else text, 1
        self.uris[path] = uri
        item = types.TextDocumentItem(self.uri(path), "petard", 1, self.texts[path])
        self.tell(types.TEXT_DOCUMENT_DID_OPEN, types.DidOpenTextDocumentParams(item))
        return path

    def change(self, path, text):
        self.texts[path] = text
        self.versions[path] += 1
        return types.DidChangeTextDocumentParams(
            types.VersionedTextDocumentIdentifier(self.versions[path], self.uri(path)),
            [types.TextDocumentContentChangeWholeDocument(text)],
        )

    def type(self, path, text):
        self.tell(types.TEXT_DOCUMENT_DID_CHANGE, self.change(path, text))

    def close(self, path):
        del self.texts[path], self.versions[path]
        self.tell(types.TEXT_DOCUMENT_DID_CLOSE, types.DidCloseTextDocumentParams(self.document(path)))

    def marks(self, path, count):
        """Waits until the file, as it now is, has this many."""

        def arrived():
            last = self.published.get(self.uri(path))
            return last and last.version == self.versions.get(path) and len(last.diagnostics) == count

        with self._news:
            assert self._news.wait_for(arrived, PATIENCE), self.published.get(self.uri(path))
            return list(self.published[self.uri(path)].diagnostics)

    # Places

    def position(self, path, marked):
        """Where the `|` of `marked` is in the file."""
        text = self.text(path)
        lines = text[: text.index(marked.replace("|", "")) + marked.index("|")].split("\n")
        return types.Position(len(lines) - 1, units(lines[-1], self.encoding))

    def at(self, path, marked):
        return {"text_document": self.document(path), "position": self.position(path, marked)}

    def offset(self, path, position):
        lines = lines_of(self.text(path))
        line = lines[position.line]
        column = next(n for n in range(len(line) + 1) if units(line[:n], self.encoding) == position.character)
        return sum(map(len, lines[: position.line])) + column

    def under(self, path, stretch):
        return self.text(path)[self.offset(path, stretch.start) : self.offset(path, stretch.end)]

    def found(self, location):
        path = path_of(location.uri)
        return path, self.under(path, location.range)

    def edited(self, path, edits):
        text = self.text(path)
        for edit in sorted(edits, key=lambda edit: edit.range.start, reverse=True):
            start, end = self.offset(path, edit.range.start), self.offset(path, edit.range.end)
            text = text[:start] + edit.new_text + text[end:]
        return text

    def after(self, workspace_edit):
        """The new text of each file that it changes."""
        return {
            path_of(uri): self.edited(path_of(uri), edits) for uri, edits in workspace_edit.changes.items()
        }


def path_of(uri):
    return Path(url2pathname(urlsplit(uri).path))


@contextmanager
def running(name):
    """An editor with the capabilities that the real one of this name declares."""
    with start_blocking_portal() as portal:
        editor = Editor(portal)
        portal.call(editor.start, name)
        try:
            yield editor
        finally:
            portal.call(editor.stop)
