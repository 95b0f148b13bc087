import subprocess

from lastmove.publish.building import build_site
from lastmove.publish.site import Site
from sites import figure, wait_until


def test_the_page_shown_early_is_the_one_that_the_next_build_makes(site):
    site.write("essays/a.md", "# A\n" + figure("nim 1"))
    folder, source = site.root / "preview", site.root.resolve() / "essays/a.md"
    last = build_site(Site(site.root), folder, for_preview=True).plugin

    site.write("essays/a.md", "# A\n" + figure("nim 1 x"))
    with last.edition.workshop:
        assert last.preview(source) is None
        site.write("essays/a.md", "# A\n## More\n" + figure("nim 8 9", id="f") + "`=f.value`")
        name, html = last.preview(source)
    report = build_site(Site(site.root), folder, for_preview=True)
    assert "heaps of 8 and 9" in html
    assert html == (folder / name).read_text(encoding="utf-8")
    assert report.counts["drawn"] == 0


def test_a_slow_build_that_saves_a_file_itself_is_served_in_the_end(course):
    course.write("mkdocs.yml", course.read("mkdocs.yml") + "hooks: [hook.py]\n")
    course.write("hook.py", "def on_config(config):\n    open('essays/made.md', 'w').write('# Made')\n")
    course.write("generators/_words.py", "import time\ntime.sleep(3)\nWORD = 'slow'\n")
    command = course.command("serve", "--port=0")
    with subprocess.Popen(command, cwd=course.root, stdout=subprocess.DEVNULL) as server:
        try:
            wait_until((course.root / ".cache/lastmove/preview/made/index.html").exists)
        finally:
            server.kill()
