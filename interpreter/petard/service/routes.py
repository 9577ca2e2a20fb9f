"""The table of routes, for any transport. docs/json-api.md describes their JSON."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from petard.diagnostics import PetardError
from petard.project.saving import Declined
from petard.service.authoring.balancing import ranked, tuned
from petard.service.authoring.builder import Builder
from petard.service.authoring.handlers import Authoring
from petard.service.authoring.together import together_json
from petard.service.authoring.versions import changed_since, other_versions
from petard.service.documents import Data
from petard.service.handlers import Service
from petard.service.importing.views import import_table
from petard.service.language.handlers import Question
from petard.service.request_data import BadRequest, RequestData
from petard.service.views import diagnostics_json
from petard.service.work import OnProgress, Work


class Route(NamedTuple):
    handler: Callable[[Service, RequestData], Data | Work]
    takes_data: bool = True
    # It uses the service's loaded rules, so only one such route may `begin` at a time.
    exclusive: bool = False
    # Its work reports progress, and may be stopped.
    slow: bool = False
    # That work may take minutes, so nothing else should wait behind it.
    long: bool = False
    writes: bool = False
    # Its request may have a whole map or workbook.
    large: bool = False


def _long(handler: Callable[[Service, RequestData], Data | Work]) -> Route:
    return Route(handler, exclusive=True, slow=True, long=True)


def _authoring(handler: Callable[[Authoring, RequestData], Data | Work], writes: bool = False) -> Route:
    return Route(lambda service, given: handler(service.authoring, given), exclusive=True, writes=writes)


def _language(handler: Callable[[Question], Work]) -> Route:
    """Slow only so that a newer edit can stop it."""
    return Route(lambda service, given: handler(service.language.question(given)), exclusive=True, slow=True)


def _builder(handler: Callable[[Builder, RequestData], Data | Work]) -> Route:
    return Route(lambda service, given: handler(service.builder, given), exclusive=True)


ROUTES = {
    "workspace": Route(Service.workspace, takes_data=False),
    "revision": Route(Service.revision, takes_data=False),
    "open": Route(Service.open),
    "text": Route(Service.text),
    "parse": Route(Service.parse),
    "play": Route(Service.play, exclusive=True),
    "map": Route(Service.map, exclusive=True),
    "picture": Route(Service.picture),
    "keep_map": Route(Service.keep_map, exclusive=True, writes=True, large=True),
    "explain": Route(Service.explain, exclusive=True),
    "rename": Route(Service.rename, exclusive=True),
    "save": Route(Service.save, exclusive=True, writes=True),
    "aim": _long(Service.aim),
    "odds": _long(Service.odds),
    "heat": _long(Service.heat),
    "starts": _authoring(Authoring.starts),
    "new_pack": _authoring(Authoring.new_pack, writes=True),
    "pack": _authoring(Authoring.pack),
    "together": _authoring(together_json),
    "read": _authoring(Authoring.read),
    "write": _authoring(Authoring.write, writes=True),
    "entries": _authoring(Authoring.entries),
    "edit_entries": _authoring(Authoring.edit_entries),
    "import_table": _authoring(import_table)._replace(large=True),
    "show": _authoring(Authoring.show),
    "book": _authoring(Authoring.book),
    "zip": _authoring(Authoring.zip),
    "unzip": _authoring(Authoring.unzip, writes=True),
    "versions": _authoring(other_versions),
    "diff": _long(lambda service, given: changed_since(service.authoring, given)),
    "example": _authoring(Authoring.example),
    "test": _long(lambda service, given: service.authoring.test(given)),
    "diagnostics": _language(Question.diagnostics),
    "tokens": _language(Question.tokens),
    "completions": _language(Question.completions),
    "hover": _language(Question.hover),
    "definitions": _language(Question.definitions),
    "references": _language(Question.references),
    "former_name": _language(Question.former_name),
    "rename_in_files": _language(Question.rename),
    "menus": _builder(Builder.menus),
    "build": _builder(Builder.build),
    "range": _builder(Builder.range),
    "trial": _long(lambda service, given: service.builder.trial(given)),
    "rank": _long(lambda service, given: ranked(service.authoring, given)),
    "tune": _long(lambda service, given: tuned(service.authoring, given)),
}


def no_progress(done: float, total: float, note: str = "") -> None:
    """For a caller who neither shows progress nor stops the work."""


def answer(service: Service, name: str, data: object, progress: OnProgress = no_progress) -> Data:
    """Raises `BadRequest`. Mistakes in content are answers like any other, as they are for `--json`."""
    return begin(service, name, data)(progress)


def begin(service: Service, name: str, data: object, routes: Mapping[str, Route] = ROUTES) -> Work:
    """The first half of `answer`. The work that is left raises no `BadRequest`, and may run beside any other."""
    if name not in routes:
        raise BadRequest(f"There is no route `{name}`. The routes are {', '.join(routes)}.")
    given = RequestData(data)
    places = service.places(given)
    try:
        begun = routes[name].handler(service, given)
    except (PetardError, Declined) as error:
        begun = _mistakes(error)

    def finish(progress: OnProgress) -> Data:
        try:
            result = begun(progress) if callable(begun) else begun
        except (PetardError, Declined) as error:
            result = _mistakes(error)
        answered = {"format": 1, "ok": True, **result}
        if places:
            places.move(answered)
        return answered

    return finish


def failure(message: str) -> Data:
    """The answer to a request that could not be met."""
    return {"format": 1, "ok": False, "error": message}


def _mistakes(error: PetardError | Declined) -> Data:
    if isinstance(error, Declined):
        return failure(str(error))
    return {"ok": False, "diagnostics": diagnostics_json(error.diagnostics)}
