from lastmove.publish.building import build_site
from lastmove.publish.site import Site
from sites import figure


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
