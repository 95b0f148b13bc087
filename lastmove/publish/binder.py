"""An edition laid out as a site: which files it has, what each depends on, and each page's last touches."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from html import escape

from lastmove.library.cache import digest, fingerprint

from . import assets
from .computing import figure_job
from .edition import Edition
from .markup import figure_body, picture_box, relative_url, root_of, source_panel, splice
from .pages import LOOK_UP_INDEX, Generated, Pages
from .templating import templates

# Of an essay's front matter, these keys are the ones that no other page's navigation shows,
# unless an & lends their text to another key.
_PRIVATE_KEYS = re.compile(r"^(summary|description|order):[^&\n]*$", re.M)


class Binder:
    """`urls` has the address of each source file, and the host adds those of the generated pages."""

    def __init__(self, edition: Edition, urls: Mapping[str, str], settings: object) -> None:
        self.edition, self.generated, self.workshop = edition, Pages(edition), edition.workshop
        self.urls = {**urls, LOOK_UP_INDEX: LOOK_UP_INDEX}
        self._settings, self._sources = digest(settings), digest(urls)

    @cached_property
    def _surroundings(self) -> str:
        """What every page shows of the others: their order, their titles and some of their front matter."""
        shown = [
            (path, self.edition.chapters[path].title, _PRIVATE_KEYS.sub("", result.essay.front_matter))
            for path, result in self.edition.results.items()
        ]
        return digest(self._settings, self._sources, shown)

    def key(self, path: str) -> str | None:
        """Changes whenever the finished page would. None for a page that is not ours."""
        if result := self.edition.results.get(path):
            placements = result.essay.placements
            # A link to a generated page resolves only while that page exists.
            targets = re.search("(library|positions|play)/", result.essay.markdown) and self._generated_paths
            jobs = [self.workshop.key(figure_job(placement)) for placement in placements]
            own = (
                result.essay.front_matter,
                result.essay.markdown,
                result.spans,
                result.references,
                result.formulas,
            )
            return digest(self._surroundings, targets, own, [p[:4] for p in placements], jobs)
        if page := self.generated.get(path):
            return digest(self._surroundings, page[:4], list(map(self.workshop.key, page.pictures)))
        return None

    def copy_key(self, content_key: str) -> str:
        """For a file that is not a page. The settings can exclude it, or make a template of it."""
        return digest(self._settings, content_key)

    @cached_property
    def _generated_paths(self) -> str:
        return digest(list(self.generated.pages))

    def files(self) -> Iterator[tuple[str, str, Callable[[], bytes]]]:
        """Each file that is not a page: its name, its key, and how to make it."""
        for name, content in assets.asset_files(self.edition):
            yield name, fingerprint(content), partial(bytes, content)
        yield from self.generated.look_up_files(self.urls)

    def body(self, page: Generated) -> str:
        template = templates(self._settings).get_template(page.template)
        return template.render(page.context, title=page.title, link=self._link_from(page.path))

    def _link_from(self, path: str) -> Callable[[str], str]:
        return lambda target: relative_url(self.urls[target], self.urls[path])

    def _kicker(self, path: str) -> str:
        """Where an essay stands in its field, if the site has named that field."""
        folder = self.edition.chapters[path].folder
        if folder not in self.edition.fields:
            return ""
        field = [other for other, chapter in self.edition.chapters.items() if chapter.folder == folder]
        link = f'<a href="{escape(self._link_from(path)("fields/index.md"))}#{escape(folder)}">'
        place = f"{field.index(path) + 1} of {len(field)}"
        return f'<p class="lm-kicker">{link}{escape(self.edition.fields[folder])}</a> · {place}</p>'

    def finish(self, path: str, html: str) -> str:
        """A themed page with its pictures spliced in, and the scripts that only it needs."""
        result, page = self.edition.results.get(path), self.generated.get(path)
        scripts = ["look-up"] * (path == "positions/index.md")
        if result:
            html = html.replace("<h1", f"{self._kicker(path)}<h1", 1)
            scripts = ["play"] * any(figure["play"] for figure in result.figures)
        folder = root_of(self.urls.get(path, "")) + assets.FOLDER
        tags = "".join(f'<script defer src="{folder}/{name}.js"></script>' for name in scripts)
        html = f"{tags}</body>".join(html.rsplit("</body>", 1))
        if result:
            link, figures, placements = self._link_from(path), result.figures, result.essay.placements
            return splice(
                html, lambda n: figure_body(figures[n]) + source_panel(path, placements[n], figures[n], link)
            )
        if page:
            return splice(html, lambda n: picture_box(self.workshop.answers[page.pictures[n]]["svg"]))
        return html
