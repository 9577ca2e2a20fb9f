"""The question that follows a rename: should the old name go on working?"""

import asyncio
from contextlib import suppress

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from petard.lsp.session import Session
from petard.lsp.translation import Translator
from petard.lsp.worker import Outdated
from petard.service.language.former_names import Renaming
from petard.service.language.results import CannotRename, Checkpoint

KEEP = "Add formerly"


class Offers:
    """The rename does not wait for the answer, so it works the same in an editor that never gives one."""

    def __init__(self, server: LanguageServer, session: Session) -> None:
        self._server, self._session = server, session
        self._loop = asyncio.get_running_loop()
        window, workspace = server.client_capabilities.window, server.client_capabilities.workspace
        self._can_ask = bool(window and window.show_message and workspace and workspace.apply_edit)

    def make(self, renaming: Renaming) -> None:
        """From any thread."""
        if self._can_ask:
            asyncio.run_coroutine_threadsafe(self._offer(renaming), self._loop)

    async def _offer(self, renaming: Renaming) -> None:
        question = types.ShowMessageRequestParams(
            types.MessageType.Info,
            f"Should the old name of this {renaming.family} go on working in other packs and saved scenarios?",
            [types.MessageActionItem(KEEP), types.MessageActionItem("No")],
        )
        with suppress(JsonRpcException):
            answer = await self._server.window_show_message_request_async(question)
            if answer and answer.title == KEEP:
                await self._keep(renaming)

    async def _keep(self, renaming: Renaming) -> None:
        def edit(translator: Translator, checkpoint: Checkpoint) -> types.WorkspaceEdit:
            service = self._session.service
            # An editor may have written the rename straight to a file that is not open.
            service.files_changed()
            return translator.workspace_edit(service.keep_former_name(renaming, checkpoint))

        try:
            found = await self._session.ask(edit)
        except (CannotRename, Outdated) as reason:
            why = str(reason) or "The text changed meanwhile. Add `formerly` by hand."
            self._server.window_show_message(types.ShowMessageParams(types.MessageType.Warning, why))
            return
        await self._server.workspace_apply_edit_async(types.ApplyWorkspaceEditParams(found, KEEP))
