"""A site as a web host serves it: its start, its policy, working offline, and a newer version."""

import gzip
import json
import re
import shutil
import threading

from playwright.sync_api import expect

from helpers import petard_json, write_files
from workbench.games import WASTELAND
from workbench.hosting import PUBLISHED, Host, SiteBench, files_in, stored_files

IS_KEPT_FOR_OFFLINE = """async (folder) => {
  const names = await caches.keys();
  const { active, installing, waiting } = await navigator.serviceWorker.ready;
  return names.some((name) => name.endsWith(folder)) && active.state === "activated" && !installing && !waiting;
}"""


def app_of(site):
    (folder,) = site.glob("app-*")
    return folder


def wait_until_kept(bench, site):
    while not bench.page.evaluate(IS_KEPT_FOR_OFFLINE, app_of(site).name):
        bench.page.evaluate("new Promise(requestAnimationFrame)")


def test_it_is_small_and_has_the_licences_of_what_it_holds(sites):
    site = sites.published()
    assert sum(len(gzip.compress(content, 6)) for content in files_in(site).values()) < 12_000_000
    licences = (app_of(site) / "licences.txt").read_text("utf-8-sig")
    titles = {title.split()[0].lower() for title in re.findall(r"^(.+)\n=+$", licences, re.MULTILINE)}
    image = gzip.decompress((app_of(site) / "engine.data").read_bytes())
    paths = [path for path, _ in json.loads(image.partition(b"\n")[0])]
    libraries = {path.split("/")[4].lstrip("_") for path in paths if "/site-packages/" in path}
    libraries.discard("README.txt")
    published_as = {"attr": "attrs", "yaml": "pyyaml", "rpds": "rpds-py", "et_xmlfile": "et_xmlfile"}
    assert {published_as.get(one, one.replace("_", "-")) for one in libraries} <= titles
    assert {"mpl-2.0", "python-2.0.1"} <= titles
    assert "Fireworks may be set off by anyone." in licences
    assert "Wizards of the Coast" in licences


def test_building_again_downloads_nothing_and_keeps_the_hosts_own_files(sites, tmp_path):
    out = shutil.copytree(sites.plain(), tmp_path / "out")
    write_files(tmp_path, PUBLISHED | {"out/CNAME": "mine"})
    done = sites.build("fireworks", "-o", out, "--force", cwd=tmp_path)
    assert (done.returncode, "Downloading" in done.stderr) == (0, False)
    assert (out / "CNAME").read_text() == "mine"
    assert app_of(out).name != app_of(sites.plain()).name
    assert app_of(out).name in (out / "index.html").read_text()


def test_the_page_draws_before_the_engine_has_come_and_shows_its_progress(devices, host):
    host.held["engine.data"] = arrival = threading.Event()
    page = devices().new_page()
    try:
        page.goto(host.url, wait_until="domcontentloaded")
        expect(page.locator("#starting")).to_contain_text(re.compile(r"Loading the rules engine: [1-9]\d?%"))
    finally:
        arrival.set()
    expect(page.locator("#header h1")).to_have_text("A grenade behind a low wall")


def test_a_host_that_does_not_know_webassembly_will_do(devices, host):
    host.types[".wasm"] = "application/octet-stream"
    SiteBench(devices().new_page(), host.url).expect_steps(4)


def test_a_file_that_the_host_lacks_is_named(devices, sites, tmp_path):
    site = shutil.copytree(sites.plain(), tmp_path / "site")
    (app_of(site) / "pyodide.asm.wasm").unlink()
    with Host(site) as host:
        page = devices().new_page()
        page.goto(host.url)
        expect(page.locator("#alerts")).to_contain_text("pyodide.asm.wasm is missing from the site")


def test_the_policy_lets_no_script_in_and_no_request_out(devices, host):
    bench = SiteBench(devices().new_page(), host.url)
    blocked = bench.page.evaluate(
        """(other) => new Promise((resolve) => {
          const seen = [];
          document.onsecuritypolicyviolation = (one) => seen.push(one.effectiveDirective) === 2 && resolve(seen);
          document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
          fetch(other).catch(() => {});
        })""",
        host.url.replace("127.0.0.1", "localhost"),
    )
    assert sorted(blocked) == ["connect-src", "script-src-elem"]
    assert bench.page.title() != "ran"
    bench.complaints.clear()


def test_after_one_visit_it_works_offline_and_can_be_installed(devices, host, sites):
    device = devices()
    first = SiteBench(device.new_page(), host.url)
    wait_until_kept(first, sites.plain())
    manifest = device.new_cdp_session(first.page).send("Page.getAppManifest")
    icons = [host.url + icon["src"] for icon in json.loads(manifest["data"])["icons"]]
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.url)
    first.page.close()

    host.is_down = True
    bench = SiteBench(device.new_page(), host.url)
    width = "async (icon) => (await createImageBitmap(await (await fetch(icon)).blob())).width"
    assert [bench.page.evaluate(width, icon) for icon in icons] == [192, 512]
    bench.tab("Balance")
    bench.press("Work out the odds")
    expect(bench.page.locator(".odds .mean").first).to_be_visible()
    bench.press("Homebrew")
    bench.control("Name of the pack").fill("mine")
    bench.press("Start the pack")
    expect(bench.page.locator("#check")).to_contain_text("No mistakes")


def test_packs_and_play_outlast_a_newer_version_of_the_site(devices, host, sites, tmp_path):
    device = devices()
    bench = SiteBench(device.new_page(), host.url, WASTELAND.write(tmp_path))
    bench.attack(WASTELAND)
    wait_until_kept(bench, sites.plain())
    before = stored_files(bench.page)
    bench.page.close()

    bench = SiteBench(device.new_page(), host.url)
    host.site = sites.published()
    bench.page.evaluate("async () => { await (await navigator.serviceWorker.ready).update(); }")
    expect(bench.page.locator("#toast")).to_contain_text("newer version")
    wait_until_kept(bench, sites.published())
    host.is_down = True
    bench.reload()
    bench.expect_result(WASTELAND, WASTELAND.after)
    assert stored_files(bench.page) == before
    bench.open("At the fair")
    bench.expect_result(WASTELAND, "43")


def test_a_published_pack_opens_first_is_read_only_and_goes_with_a_download(devices, sites, tmp_path):
    with Host(sites.published()) as host:
        bench = SiteBench(devices().new_page(), host.url)
        expect(bench.page.locator("h1")).to_have_text("At the fair")
        assert bench.ask("pack", pack="fireworks")["writable"] is False
        bench.press("Share")
        shutil.unpack_archive(bench.download("Download as a file", tmp_path), tmp_path / "out")
    assert petard_json("run", tmp_path / "out/at-the-fair.yaml")["pieces"]["bo"]["hp"] == 43


def test_play_and_forecasts_go_on_beside_long_work_and_cancelling_frees_its_worker(devices, host):
    bench = SiteBench(devices().new_page(), host.url)
    bench.open("dicepool/skirmish")
    bench.tab("Balance")
    bench.control("Precision").select_option(label="1,000,000 samples")
    # More times than there are helpers, each of which would otherwise be busy for many minutes.
    for _ in range(3):
        bench.press("Work out the odds")
        expect(bench.control("Progress")).not_to_have_attribute("value", "0")
        bench.press("Cancel")
    assert len(bench.page.workers) == 2
    bench.press("Work out the odds")
    scenario = bench.ask("open", file="wasteland/grenade")["scenario"]
    assert bench.ask("odds", scenario=scenario, whole=True)["ok"]
    expect(bench.control("Progress")).to_be_visible()
