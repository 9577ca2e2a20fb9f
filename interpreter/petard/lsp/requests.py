"""What an editor may ask. Each answer is one call of the service, translated."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from petard.diagnostics import InvalidContent
from petard.lsp.former_names import Offers
from petard.lsp.session import Session
from petard.lsp.translation import LEGEND, Translator
from petard.lsp.worker import Outdated
from petard.service.language.analysis import is_rules
from petard.service.language.results import CannotRename, Checkpoint
from petard.service.language.service import LanguageService
from petard.syntax.formatter import format_rules


class _AboutFile(Protocol):
    @property
    def text_document(self) -> types.TextDocumentIdentifier: ...


Params = TypeVar("Params", bound=_AboutFile)


class Asked(NamedTuple):
    """What a question about one file is answered with."""

    service: LanguageService
    path: Path
    translator: Translator
    checkpoint: Checkpoint

    def offset(self, position: types.Position) -> int:
        return self.translator.lines(self.path).offset(position)


def answer_questions(server: LanguageServer, session: Session) -> None:
    for_editor = _Answering(server, session)
    documents = server.client_capabilities.text_document
    formats = documents.hover.content_format if documents and documents.hover else None

    def hover(asked: Asked, params: types.HoverParams) -> types.Hover | None:
        found = asked.service.hover(asked.path, asked.offset(params.position), asked.checkpoint)
        return asked.translator.hover(found, types.MarkupKind.Markdown in (formats or ())) if found else None

    # An editor narrows the list itself as typing goes on, so it still wants the one that it asked for.
    completing = types.CompletionOptions(trigger_characters=["."])
    for_editor.add(types.TEXT_DOCUMENT_COMPLETION, _completion, completing, outlasts_edits=True)
    for_editor.add(types.TEXT_DOCUMENT_HOVER, hover)
    for_editor.add(types.TEXT_DOCUMENT_DEFINITION, _definition)
    for_editor.add(types.TEXT_DOCUMENT_REFERENCES, _references)
    for_editor.add(types.TEXT_DOCUMENT_PREPARE_RENAME, _prepare_rename)
    for_editor.add(types.TEXT_DOCUMENT_RENAME, partial(_rename, Offers(server, session)))
    fixing = types.CodeActionOptions([types.CodeActionKind.QuickFix])
    for_editor.add(types.TEXT_DOCUMENT_CODE_ACTION, _quick_fixes, fixing)
    for_editor.add(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, _tokens, LEGEND)


def answer_formatting(server: LanguageServer, session: Session) -> None:
    _Answering(server, session).add(types.TEXT_DOCUMENT_FORMATTING, _formatting)


class _Answering(NamedTuple):
    server: LanguageServer
    session: Session

    def add(
        self,
        method: str,
        answer: Callable[[Asked, Params], object],
        options: object = None,
        outlasts_edits: bool = False,
    ) -> None:
        """Has `answer` run on the worker's thread, and turns its refusals into the protocol's."""

        async def handle(params: Params) -> object:
            if not (path := self.session.uris.path_of(params.text_document.uri)):
                return None

            def job(translator: Translator, checkpoint: Checkpoint) -> object:
                return answer(Asked(self.session.service, path, translator, checkpoint), params)

            try:
                return await self.session.ask(job, outlasts_edits)
            except Outdated:
                raise JsonRpcException("The text has changed.", types.LSPErrorCodes.ContentModified) from None
            except CannotRename as reason:
                raise JsonRpcException(str(reason), types.LSPErrorCodes.RequestFailed) from None

        self.server.feature(method, options)(handle)


def _completion(asked: Asked, params: types.CompletionParams) -> list[types.CompletionItem]:
    found = asked.service.completions(asked.path, asked.offset(params.position), asked.checkpoint)
    return asked.translator.completions(found)


def _definition(asked: Asked, params: types.DefinitionParams) -> list[types.Location]:
    places = asked.service.definitions(asked.path, asked.offset(params.position), asked.checkpoint)
    return asked.translator.locations(places)


def _references(asked: Asked, params: types.ReferenceParams) -> list[types.Location]:
    offset, with_definition = asked.offset(params.position), params.context.include_declaration
    places = asked.service.references(asked.path, offset, with_definition, asked.checkpoint)
    return asked.translator.locations(places)


def _prepare_rename(asked: Asked, params: types.PrepareRenameParams) -> types.PrepareRenamePlaceholder:
    place, name = asked.service.renamable(asked.path, asked.offset(params.position), asked.checkpoint)
    return types.PrepareRenamePlaceholder(asked.translator.range(place), name)


def _rename(offers: Offers, asked: Asked, params: types.RenameParams) -> types.WorkspaceEdit:
    question = asked.path, asked.offset(params.position), params.new_name, asked.checkpoint
    edits = asked.service.rename(*question)
    if renaming := asked.service.keepable(*question):
        offers.make(renaming)
    return asked.translator.workspace_edit(edits)


def _quick_fixes(asked: Asked, params: types.CodeActionParams) -> list[types.CodeAction]:
    # An editor asks for other kinds, such as `source.fixAll`, at every save.
    if params.context.only and types.CodeActionKind.QuickFix not in params.context.only:
        return []
    start, end = asked.offset(params.range.start), asked.offset(params.range.end)
    return asked.translator.quick_fixes(asked.service.fixes(asked.path, start, end, asked.checkpoint))


def _tokens(asked: Asked, _: types.SemanticTokensParams) -> types.SemanticTokens | None:
    tokens = asked.service.tokens(asked.path, asked.checkpoint)
    return asked.translator.tokens(asked.path, tokens) if tokens else None


def _formatting(asked: Asked, _: types.DocumentFormattingParams) -> list[types.TextEdit]:
    if not is_rules(asked.path):
        return []
    lines = asked.translator.lines(asked.path)
    try:
        tidy = format_rules(lines.text)
    except InvalidContent:
        # The file's marks already say why, and a refusal would interrupt every save.
        return []
    return [types.TextEdit(lines.range(0, len(lines.text)), tidy)] if tidy != lines.text else []
