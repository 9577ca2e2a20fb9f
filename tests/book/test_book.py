import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from helpers import petard, write_files
from petard.packs.loader import shipped_packs
from petard.prose.labels import label

PACK = {
    "mine/pack.yaml": "name: mine\nversion: 2.1\nrequires: [wasteland]\nauthors: [Ann, Bo]\nlicense: CC0",
    "mine/bombs.yaml": """
        explosive:
          Tar Bomb: {is: Impact Grenade, tags: {add: [Tarry]}, notes: {Cost: 75}}
        patch:
          explosive:
            Impact Grenade: {radius: 7}
    """,
    "mine/tar.rules": """
        tag Tarry { in blast { give target Stuck when harm > 0 } }
        condition Stuck { in throw { add 3 to difficulty } }
        variant Gentle { disable tag Impact }
        table mess(face: int): text { 2 or less: "a little", 3 to 5: "a lot", else: "everywhere" }
    """,
}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags |= {tag, *(name for name, _ in attributes)}

    def handle_data(self, data):
        self.texts.append(data)


@pytest.fixture
def book(here):
    write_files(here, PACK)
    return lambda *flags: petard("book", "mine", *flags).stdout


def headings(text):
    return re.findall(r"^#{2,3} (.+)", text, re.MULTILINE)


def test_final_statistics_of_what_the_pack_defines_or_patches(book):
    text = book()
    assert "| Tar Bomb | 3d6+4 | 7 m | physical | Tarry, Impact |" in text
    assert "| Impact Grenade | 3d6+4 | 7 m |" in text
    assert "Frag Grenade" not in text and "Cost" not in text
    assert "Cost: 75" in book("--notes")


def test_traits_tables_and_credits(book):
    text = book()
    assert {"Tarry", "Stuck", "Impact", "Gentle", "Optional rules"} <= set(headings(text))
    assert "| 2 or less | a little |\n| 3 to 5 | a lot |\n| anything else | everywhere |" in text
    assert "**mine 2.1**: By Ann and Bo. Licence: CC0." in text and "falloutttsrpg.pages.dev" in text


def test_a_variant_is_in_play_and_what_it_disables_is_gone(book):
    text = book("--variant", "Gentle", "--variant", "Falloff")
    assert headings(text)[0] == "Rules in play" and set(headings(text)[1:3]) == {"Gentle", "Falloff"}
    assert "Impact" not in headings(text) and "| Tarry |" in text


def test_only(book):
    assert headings(book("--only", "tables")) == ["Tables", "Mess", "Credits"]
    assert headings(book("--only", "Tarry")) == ["Conditions", "Stuck", "Tags", "Tarry", "Credits"]
    two = book("--only", "tar bomb, Frag Grenade")
    assert re.findall(r"^\| (\w+ \w+) \|", two, re.MULTILINE) == ["Frag Grenade", "Tar Bomb"]
    assert "Did you mean `explosive" in book("--only", "explosves")


def test_a_procedure_that_a_trait_starts_is_explained(book, here):
    rules = """
        tag Hot { in blast { run singe(target, 3) } }
        pipeline singe(victim: creature, heat: int) { victim.hp -= heat }
    """
    write_files(here, {"mine/hot.rules": rules})
    text = book("--only", "Hot")
    assert "resolve singe for the target (with 3)." in text
    assert "### Singe\n\n- The victim’s hp loses heat." in text


def test_a_namesake_that_is_not_in_the_handout_needs_no_prefix(book, here):
    files = {
        "mine/own.rules": "tag Concussive { in throw { add 1 to fuse } }",
        "mine/own.yaml": "explosive: {Thud: {tags: Concussive}}",
    }
    write_files(here, files)
    text = book()
    assert "| Concussive |" in text and "### Concussive" in text and "mine.Concussive" not in text


def test_two_packs_with_a_tag_of_one_name(book, here):
    other = {"other/pack.yaml": PACK["mine/pack.yaml"].replace("mine", "other")}
    write_files(here, {**other, "other/a.rules": "tag Tarry { in throw { add 1 to fuse } }"})
    text = book("other")
    assert text.startswith("# Mine and Other\n") and "| mine.Tarry, Impact |" in text
    assert {"mine.Tarry", "other.Tarry"} <= set(headings(text))


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (
            "in blast { add max(0, radius) * 2 to harm }",
            "In blast: add (the highest of 0 and radius) × 2 to harm.",
        ),
        (
            "in throw { add 1 to fuse when any(one.hp > 0 for one in every creature at landing) }",
            "In throw: add 1 to fuse when there is some creature at landing whose hp is more than 0.",
        ),
        (
            "in throw { add 1 to fuse when any(one.hp > one.explosives for one in every creature) }",
            "In throw: add 1 to fuse when (the one’s hp is more than the one’s explosives for some creature (one)).",
        ),
        (
            "in blast { for who in [c for c in every creature where c.hp > 0] { give who Prone } }",
            "In blast: for each who in (each creature (c) where c’s hp is more than 0), who gains Prone.",
        ),
        ("in throw { set fuse to 0 }", "In throw: fuse becomes 0."),
        ("in throw { roll attack with advantage }", "In throw: roll attack twice and keep the higher."),
        (
            "in detonate { reroll damage on 2 }",
            "In detonate: reroll, once, each damage die that shows 2 or less.",
        ),
        ("in blast { raise harm to 1; cap harm at 9 }", "In blast: harm is at least 1; harm is at most 9."),
        (
            "in blast { multiply harm by 50% when target.team == attacker.team }",
            "In blast: halve harm when the target’s team is the attacker’s team.",
        ),
        (
            "in blast { add 2 * (radius - distance) to incoming when not target has Robot }",
            "In blast: add 2 × (radius − distance) to incoming when the target lacks Robot.",
        ),
        (
            "in blast { subtract 1 from harm when (distance > 1 or radius < 2) and damage != 3 }",
            "In blast: subtract 1 from harm when (distance is more than 1 or radius is less than 2) "
            "and damage is not 3.",
        ),
        (
            'in blast { give target Prone for 2 turns of target when harm >= 5; say "Down!" }',
            "In blast: if harm is at least 5, the target gains Prone for 2 turns of the target.",
        ),
        (
            'in throw { forbid "Too far." when distance > 9 }',
            "In throw: not allowed when distance is more than 9 (“Too far.”).",
        ),
        (
            "on enter as explosive { remove holder when tile == holder.at }",
            "After enter: if tile is the holder’s position, remove the holder.",
        ),
    ],
)
def test_a_trait_with_no_description_is_put_into_words(rule, words, book, here):
    write_files(here, {"mine/odd.rules": f"tag Odd {{ {rule} }}"})
    assert f"### Odd\n\n- {words}\n" in book("--only", "Odd")


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> &amp; <img src=x>",
        "a | b \\| *c* _d_ `e` ~~f~~ [g](h) ![i](j) \\",
        "# Heading #",
        "1. first",
        "- item",
        "> quote {title}",
    ],
)
def test_names_and_texts_stay_text(text, here):
    def pages(text):
        files = {
            "odd/pack.yaml": f"name: odd\nversion: 1\ndescription: '{text}'",
            "odd/odd.rules": "kind bomb { radius: int }",
            "odd/odd.yaml": f"bomb: {{'{text}': {{radius: 1, description: '{text}'}}}}",
        }
        write_files(here, files)
        rendered = MarkdownIt().enable(["table", "strikethrough"]).render(petard("book", "odd").stdout)
        return Page(rendered), Page(petard("book", "odd", "--html", "-").stdout)

    plain, odd = pages("Plain"), pages(text)
    for before, after in zip(plain, odd, strict=True):
        assert after.texts.count(text) == 3 and after.tags == before.tags


def test_files_are_written_and_replaced_only_by_force(book, here):
    write_files(here, {"taken.html": "Mine."})
    result = petard("book", "mine", "--html", "taken.html")
    assert result.exit_code == 2 and "--force" in result.stderr
    assert (here / "taken.html").read_text() == "Mine."
    book("-o", "taken.html", "--force")
    book("-o", "out/book.md")
    assert (here / "taken.html").read_text(encoding="utf-8") == book("--html", "-")
    assert (here / "out/book.md").read_text(encoding="utf-8") == book()
    assert petard("book", "mine", "-o", "out", "--force").exit_code == 2
    assert sorted(path.name for path in here.iterdir()) == ["mine", "out", "taken.html"]


@pytest.mark.parametrize("flags", [("-o", "book.pdf"), ("--html", "book"), ("--html", "book.md")])
def test_a_page_is_not_written_under_a_misleading_name(flags, book, here):
    assert "handout.html" in petard("book", "mine", *flags).stderr
    assert [path.name for path in here.iterdir()] == ["mine"]


def test_a_credit_ends_in_one_full_stop(book, here):
    write_files(here, {"mine/pack.yaml": PACK["mine/pack.yaml"].replace("Bo]", "Bo Jr.]") + "."})
    assert "By Ann and Bo Jr. Licence: CC0.\n" in book()


def test_an_action_says_what_to_choose(book, here):
    rule = 'action wave(who: creature, "Where to." goal: tile, beats: int = 1, to_whom: creature?) { "Hi." }'
    write_files(here, {"mine/wave.rules": rule})
    assert "- Needs: goal.\n- Optional: beats, to whom.\n- Goal: Where to.\n" in book("--only", "wave")


@pytest.mark.parametrize(
    ("name", "heading"), [("spell_dc", "Spell DC"), ("ap_cost", "AP cost"), ("dry_map", "Dry map")]
)
def test_abbreviations_are_in_capitals(name, heading):
    assert label(name) == heading


def test_the_default_is_the_pack_one_is_in(book, here, monkeypatch):
    expected = book()
    assert petard("book").exit_code == 2
    monkeypatch.chdir(here / "mine")
    assert petard("book").stdout == expected


@pytest.mark.parametrize("pack", shipped_packs())
def test_a_shipped_packs_page_is_self_contained(pack):
    html = petard("book", pack, "--html", "-").stdout
    page = Page(html)
    assert "Credits" in page.texts and "table" in page.tags
    assert not page.tags & {"script", "link", "src", "href"} and "url(" not in html


def lone_pack(here, rules):
    write_files(
        here, {"lone/pack.yaml": "{name: lone, version: 1, requires: [wasteland]}", "lone/a.rules": rules}
    )
    return petard("book", "lone").stdout


def test_a_field_that_play_changes_is_listed_if_entries_work_it_out_differently(here):
    files = {
        "g/pack.yaml": "{name: g, version: 1}",
        "g/g.rules": """
            piece hero { wild: bool; bennies: int = if wild then 3 else 0; spent: int }
            action soak(who: hero) { who.bennies -= 1; who.spent += 1 }
        """,
        "g/g.yaml": "hero: {Ace: {wild: true}, Mook: {wild: false}}",
    }
    write_files(here, files)
    (heading,) = [line for line in petard("book", "g").stdout.splitlines() if line.startswith("| Name")]
    assert heading.replace(" ", "") == "|Name|Wild|Bennies|"


def test_a_pipeline_on_the_clock_is_a_rule_in_play(here):
    text = lone_pack(here, "pipeline rot(c: creature) on start of turn { c.hp -= 1 }")
    assert headings(text) == ["Rules in play", "Rot", "Credits"]
    assert "- It happens for each creature (c) at the start of its turn.\n- C’s hp loses 1.\n" in text


def test_whatever_a_rule_leads_to_is_explained(here):
    rules = """
        rule Decay {
          in blast { stench = reek(distance) }
          on enter { run rot(mover) }
        }
        pipeline reek(distance: int) { strength = 9 - distance }
        pipeline rot(c: creature) { run fall(c) }
        pipeline fall(c: creature) { give c Prone }
        pipeline unused(c: creature) { c.hp = 0 }
    """
    text = lone_pack(here, rules)
    assert {"Decay", "Reek", "Rot", "Fall", "Prone"} <= set(headings(text))
    assert "Unused" not in text and "- In blast: stench is reek (distance)." in text


def test_added_fields_and_the_packs_rounding_are_stated(here):
    rules = """
        whole numbers are rounded up
        extend creature { "How lucky."; luck: int from 0 to 5 = 3 }
        piece fog { reach: number in "m" }
    """
    text = lone_pack(here, rules)
    assert "- Luck: a whole number, at least 0, at most 5; 3 unless stated. How lucky.\n" in text
    assert "### Fog\n\n- Reach: a number, in m.\n" in text
    assert "is rounded up, after all its modifiers." in text
