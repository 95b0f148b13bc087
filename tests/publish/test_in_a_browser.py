import subprocess
from xml.etree import ElementTree

import pytest
from markdown import markdown

from sites import figure, wait_until


@pytest.fixture
def page(browser):
    with browser.new_page(viewport={"width": 360, "height": 700}) as opened:
        errors = []
        opened.on("pageerror", errors.append)
        yield opened
        assert errors == []


def test_look_up_and_download_work_with_no_server(site, page):
    boards = ["domineering 2x3", "nim 2", "cram 1x4", "{0,*|0}", "domineering 1x2", "{3||2|1}", "{0|1}"]
    site.write("essays/index.md", "# Home\n" + "".join(figure(board, "position") for board in boards))
    site.replace("mkdocs.yml", "  - search\n", "")  # Material's own search needs a server
    site.write("mkdocs.yml", site.read("mkdocs.yml") + "use_directory_urls: false\n")
    site.run("build")
    page.goto((site.root / "site/index.html").as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    with page.expect_download() as download:
        page.locator("[data-lm-download]").first.click()
    svg = download.value.path().read_text(encoding="utf-8")
    assert "domineering 2×3" in ElementTree.fromstring(svg).findtext("{*}desc")
    assert "var(" not in svg

    page.locator(".lm-source").first.get_by_text("positions").click()
    page.wait_for_selector(".lm-card svg")
    assert page.locator(".lm-name").all_inner_texts() == ["domineering 2×3"]
    for query, names in {
        "*2": ["cram 1×4", "nim 2"],
        "↑∗": ["{0, ∗ | 0}"],
        "-1": ["domineering 1×2"],
        "0.5": ["{0 | 1}"],
        "{2 | -1/2}": ["domineering 2×3"],
        "{3|{2|1}}": ["{3 | {2 | 1}}"],
        "Domineering 2 × 3": ["domineering 2×3"],
        "<img src=x>": [],
        "domineering": ["domineering 1×2", "domineering 2×3"],
    }.items():
        page.fill(".lm-look-up [name=find]", query)
        assert page.locator(".lm-name").all_inner_texts() == names
    page.select_option("[name=outcome]", "R")
    page.locator(".lm-card a").click()
    assert page.url.endswith("index.html#figure-5")


def test_serve_follows_essays_and_code_and_recovers_from_mistakes(course, page):
    with subprocess.Popen(
        course.command("serve", "--port=0"), cwd=course.root, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            page.goto(server.stdout.readline().split()[-1] + "a/words/")
            for name, old, new, expected in [
                ("essays/a/words.md", "position: x", "position: y", "oney"),
                ("generators/_words.py", "one", "two", "twoy"),
                ("essays/a/words.md", "position: y", "position: z", "twoz"),
                ("generators/_words.py", '"two"', '"two', "_words.py:1: SyntaxError"),
                ("generators/_words.py", '"two', '"six"', "sixz"),
                ("generators/_words.py", '"six"', '"six"\nwhile True: open(".stuck", "w")', None),
                ("generators/_words.py", 'six"\nwhile True', 'ten"\nif False', "tenz"),
                ("essays/a/words.md", "use: word", "use: wort", "essays/a/words.md:4"),
                ("essays/a/words.md", "use: wort", "use: word", "tenz"),
            ]:
                course.replace(name, old, new)
                if expected:
                    page.get_by_text(expected).first.wait_for(timeout=60_000)
                else:
                    wait_until((course.root / ".stuck").exists)
        finally:
            server.kill()


def test_the_extension_alone_makes_a_page_that_plays(page):
    page.set_content(markdown(figure("nim 1 2", "play"), extensions=["lastmove"]))
    page.click('[data-move="take 1 from heap 2"]')
    page.wait_for_selector('[data-position="nim 0 1"], [data-position="nim 1 0"]')
    assert page.locator("svg").first.bounding_box()["width"] > 50
