"""What the routes for making a pack do."""

from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from petard.diagnostics import InvalidContent, Problems
from petard.loading.shelf import GuardedShelf
from petard.packs.loader import Request, load_packs
from petard.places import Span, whole
from petard.project.checking import check_targets
from petard.project.library import Library
from petard.project.saving import Declined
from petard.project.targets import Targets
from petard.report.explanation import as_json
from petard.report.lines import Styled
from petard.scaffold.new_pack import check_name, start_pack
from petard.scaffold.templates import recipes
from petard.service import scenario_files
from petard.service.authoring import files
from petard.service.authoring.entries import edited_json, entries_json
from petard.service.authoring.examples import results_of, verdicts_json
from petard.service.authoring.handouts import handout_json
from petard.service.authoring.zips import unzipped, write_tree, zipped_pack
from petard.service.documents import Data, as_document, as_text
from petard.service.last_good import LastGoodShelf
from petard.service.replay import replay
from petard.service.request_data import RequestData
from petard.service.views import diagnostics_json
from petard.service.work import Work
from petard.service.workspace import Workspace, is_installed, pack_id
from petard.show.browsing import look_up
from petard.show.describing import items
from petard.show.sheet_text import sheet_lines


class Authoring:
    """It shares its shelf with play. Whatever it writes raises the shelf's revision, without waiting for a watcher."""

    def __init__(
        self, workspace: Workspace, shelf: LastGoodShelf, permit: Callable[[Path, Span], None]
    ) -> None:
        self.workspace, self.shelf, self.permit = workspace, shelf, permit

    def path(self, given: RequestData) -> Path:
        """That of the request's `pack`."""
        path = self.workspace.pack(given.need("pack", str))
        self.permit(path, whole("<pack>", given.need("pack", str)))
        return path

    def library(self, given: RequestData) -> Library:
        """While the pack has mistakes, its last good rules; or, if it never had any, those that it requires."""
        path = self.path(given)
        try:
            return Library([str(path)], shelf=self.shelf)
        except InvalidContent:
            with suppress(InvalidContent):
                request = Request(str(path), Path(), whole("<pack>", str(path)), permit=self.permit)
                if required := load_packs([request], Problems())[-1].requires:
                    return Library([str(one.path) for one in required], shelf=self.shelf)
            raise

    def starts(self, _: RequestData) -> Data:
        """What a new pack can start from."""
        return {"recipes": [{"name": one.name, "about": one.about()} for one in recipes()]}

    def new_pack(self, given: RequestData) -> Data:
        folder, game = self._new_folder(given.need("name", str)), given.get("game", str)
        if game:
            # Loading it here first holds it, and all that it requires, to the folders given.
            game = str(self.workspace.pack(game))
            Library([game], shelf=self.shelf)
        start_pack(str(folder), game, [str(one) for one in given.get("recipes", list) or []])
        return self._changed({"pack": pack_id(folder)})

    def pack(self, given: RequestData) -> Data:
        path = self.path(given)
        return {
            "writable": path.is_dir() and not is_installed(path),
            "files": files.listing_json(path),
            "diagnostics": diagnostics_json(
                check_targets(Targets([path], []), self.fresh_shelf(), Problems())
            ),
        }

    def read(self, given: RequestData) -> Data:
        path = self.workspace.readable_in_pack(given.need("file", str))
        return {
            "file": path.as_posix(),
            "writable": not is_installed(path) and path.is_file(),
            **files.read_json(path),
        }

    def write(self, given: RequestData) -> Data:
        rewrites = [files.planned(self.workspace, RequestData(one)) for one in given.need("files", list)]
        return self._changed({"undo": files.carry_out(rewrites)})

    def entries(self, given: RequestData) -> Data:
        path = self.path(given)
        return {"writable": path.is_dir() and not is_installed(path), **entries_json(path, self.permit)}

    def edit_entries(self, given: RequestData) -> Data:
        """It writes nothing: its `files` are for `write`."""
        edits = [RequestData(one) for one in given.need("edits", list)]
        answer = edited_json(self.path(given), self.permit, edits)
        for one in answer["files"]:
            self.workspace.writable_in_pack(one["file"])
        return answer

    def show(self, given: RequestData) -> Data:
        library, name = self.library(given), given.get("name", str)
        if not name:
            return {"items": as_json(items(library.definitions))}
        sheets = look_up(library, name, "The list has all that there is.")
        lines = [
            [Styled(part) if isinstance(part, str) else part for part in line] for line in sheet_lines(sheets)
        ]
        return {"found": as_json(sheets), "lines": [[part._asdict() for part in line] for line in lines]}

    def book(self, given: RequestData) -> Data:
        library = Library([str(self.path(given))], shelf=self.fresh_shelf())
        return handout_json(library, given)

    def zip(self, given: RequestData) -> Data:
        path = self.path(given)
        return {
            "name": f"{path.name.removesuffix('.zip')}.zip",
            "data": b64encode(zipped_pack(path)).decode(),
        }

    def unzip(self, given: RequestData) -> Data:
        folder = self._new_folder(given.need("name", str))
        write_tree(unzipped(files.from_base64(given.need("data", str))), folder)
        return self._changed({"pack": pack_id(folder)})

    def example(self, given: RequestData) -> Data:
        """The results to choose from; and, with `expect`, the example's text. It writes nothing."""
        path, scenario = self.path(given), given.scenario
        played = replay(as_document(scenario, self.workspace.saves), self.shelf)
        results = results_of(played, path)
        if (chosen := given.get("expect", list)) is None:
            return {"results": results}
        if not (expect := {one["question"]: one["value"] for one in results if one["question"] in chosen}):
            raise Declined("An example that expects nothing tests nothing. Choose a result.")
        saved = scenario_files.as_saved(scenario, played, path / "examples", self.workspace.saves)
        # An example's own pack is its default, and then it survives the pack's being renamed.
        packs = [] if saved["packs"] == [".."] else saved["packs"]
        return {"results": results, "text": as_text(saved | {"packs": packs, "expect": expect})}

    def test(self, given: RequestData) -> Work:
        path = self.path(given)
        return lambda progress: verdicts_json(path, self.fresh_shelf(), progress)

    def fresh_shelf(self) -> GuardedShelf:
        """For a verdict on the files as they are, in which no earlier rules may stand in."""
        return GuardedShelf(self.permit)

    def _new_folder(self, name: str) -> Path:
        check_name(name)
        return self.workspace.home / name

    def _changed(self, answer: Data) -> Data:
        self.shelf.revision += 1
        return answer | {"revision": self.shelf.revision}
