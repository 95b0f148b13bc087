"""The MkDocs plugin, and the only module that imports MkDocs."""

from __future__ import annotations

import gc
import logging
import os
import re
from functools import partial
from html import escape
from itertools import chain
from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING, Any

import jinja2
from mkdocs.commands.build import build, get_context
from mkdocs.config import Config, config_options, load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException, PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel, get_files, set_exclusions
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from lastmove.library.cache import FOLDER, fingerprint
from lastmove.library.catalogue import Catalogue
from lastmove.library.workshop import Workshop
from lastmove.theory.errors import InputError, suggestion

from . import assets
from .binder import Binder
from .computing import Computed
from .contents import navigation
from .crew import Crew
from .delivery import write_manifest
from .edition import Edition
from .essay import OPEN, Essay
from .extension import LastMoveExtension
from .glossary import Glossary
from .ledger import SEARCH_INDEX, Built, Ledger
from .logs import mkdocs_warnings
from .markup import root_of
from .pages import TOP_PAGES, Generated
from .reading import read_essays
from .stamp import settings_version
from .templating import CompiledTemplates
from .transparency import has_only_known_parts, keeps_icons_with_templates, shows_only_titles

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

NO_DATE = "1970-01-01"  # today's, in the sitemap, would make two builds of the same essays differ
_UNPUBLISHED = (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)
log = logging.getLogger("mkdocs.plugins.lastmove")


class Settings(Config):  # type: ignore[no-untyped-call]
    fields = config_options.DictOfItems(config_options.Type(str), default={})
    book_style = config_options.Type(bool, default=False)
    glossary = config_options.Type(str, default="")
    notation = config_options.Type(str, default="")


class LastMovePlugin(BasePlugin[Settings]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        # `lastmove build` sets these. Under MkDocs' own commands every page is built.
        self.ledger = Ledger({}, Crew())
        self.workshop: Workshop | None = None
        self.warnings: dict[str, None] = {}
        self.serving = False

    def on_startup(self, *, command: str, **_: Any) -> None:
        self.serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        self.root = Path(config.config_file_path).parent.resolve()
        names = [name for name in config.markdown_extensions if name != "lastmove"]
        self.stands_alone = has_only_known_parts(config.plugins, names) and not any(
            plugin.config.get("prebuild_index") for plugin in config.plugins.values()
        )
        own_templates = [Path(config.docs_dir, name) for name in config.extra_templates]
        own_templates += map(Path, filter(None, [config.theme.custom_dir]))
        self.transparent = (
            self.stands_alone
            and shows_only_titles(config.theme.name, own_templates)
            and keeps_icons_with_templates(config.mdx_configs, config.theme.custom_dir)
        )
        self.extension = LastMoveExtension(hosted=True)
        config.markdown_extensions = [*names, self.extension]  # type: ignore[list-item]
        config.extra_css[:0] = assets.stylesheets(book=self.config.book_style)
        config.extra_javascript.append(f"{assets.FOLDER}/figures.js")

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Works everything out before MkDocs empties the site, so that a mistake leaves it whole."""
        folder = os.path.relpath(config.docs_dir, self.root)
        try:
            with self.workshop or Workshop(Catalogue(self.root)) as workshop:
                self.use_cache = bool(workshop.cache.file)
                files = get_files(config)
                essays = self._essays(files, config)
                self.edition = Edition(essays, workshop, self.config.fields, folder)
        except InputError as error:
            raise PluginError(str(error)) from None
        for path in filter(None, (self.config.glossary, self.config.notation)):
            if path not in essays:
                log.warning(f"The settings name '{path}', which is no essay.{suggestion(path, essays)}")
        glossary = Glossary.of(essays.get(self.config.glossary), essays.get(self.config.notation))
        settings = settings_version(Path(config.config_file_path), workshop.graph), glossary
        self.extension.glossary = glossary
        self.binder = Binder(self.edition, {file.src_uri: file.url for file in files}, settings)

    def _essays(self, files: Files, config: MkDocsConfig) -> dict[str, Essay]:
        set_exclusions(files, config)
        shown = InclusionLevel.is_in_serve if self.serving else InclusionLevel.is_included
        sources = {
            file.src_uri: file.abs_src_path or "" for file in files.documentation_pages(inclusion=shown)
        }
        formulas = "pymdownx.arithmatex" not in config.markdown_extensions
        return read_essays(sources, self.root if self.use_cache else None, formulas=formulas)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        binder, taken = self.binder, {file.dest_uri for file in files}
        # Where two files have one address, or one has the search index's, which wins depends on the order.
        self.transparent &= len(taken) == len(files) and SEARCH_INDEX not in taken
        if not (self.workshop and self.transparent):
            self.ledger = Ledger({}, Crew())
        if self.transparent:  # a page such as 404.md would be written over the theme's
            config.theme.static_templates -= {file.dest_uri for file in files.documentation_pages()}
        for path in binder.generated.pages:
            file = File.generated(config, path, content="", inclusion=InclusionLevel.NOT_IN_NAV)
            binder.urls[path] = file.url
            if file.dest_uri in taken:  # the site's own page comes first
                binder.generated.displaced.add(path)
            else:
                files.append(file)
        for file in files if self.transparent else ():
            is_page = file.is_documentation_page()
            key = binder.key(file.src_uri) if is_page else binder.copy_key(fingerprint(file.content_bytes))
            if key and file.inclusion not in _UNPUBLISHED:
                self.ledger.enter(file.dest_uri, key)
        self._makers = {}
        for name, key, make in binder.files():
            if name not in taken:
                self.ledger.enter(name, binder.copy_key(key))
                # Only if no other plugin is looking can a file wait to be made by the process that writes it.
                files.append(File.generated(config, name, content=b"" if self.transparent else make()))
                self._makers[name] = make
        # Another plugin may make the navigation, unless `fields` asks for ours.
        if config.nav is None and (self.stands_alone or self.config.fields):
            indexes = [{title: path} for path, title in TOP_PAGES.items() if binder.generated.get(path)]
            config.nav = [
                *navigation(self.edition.chapters.values(), self.config.fields),
                {"Indexes": indexes},
            ]

    @event_priority(-100)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._site = config, files, nav
        # Other plugins may have moved pages by now.
        self.binder.urls |= {file.src_uri: file.url for file in files}
        if self.workshop and not gc.isenabled():  # pages do leave garbage, but it is none of what is here now
            gc.freeze()
            gc.enable()
        if self.transparent:
            self._share_out(files, config)
        for file in files if self.transparent or self.workshop else ():
            # Under `lastmove build` this is the question that MkDocs asks before it builds a file.
            file.is_modified = partial(self.ledger.is_built_here, file.dest_uri)  # type: ignore[method-assign]

    def _share_out(self, files: Files, config: MkDocsConfig) -> None:
        self.ledger.share_out([*(file.dest_uri for file in files.documentation_pages()), *self._makers])
        if self.ledger.crew.is_helper:
            # Files know their places already, so this only sets aside its search index, sitemap and so on.
            config.site_dir, config.extra_templates = mkdtemp(dir=Path(config.site_dir).parent), []
        for name in self._makers.keys() & self.ledger.own:
            files.src_uris[name].content_bytes = self._makers[name]()

    def on_page_read_source(self, /, *, page: Page, **_: Any) -> str | None:
        result = self.edition.results.get(page.file.src_uri)
        return result.essay.source if result else None

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> None:
        path = page.file.src_uri
        self.extension.computed = self.edition.results.get(path) or Computed(Essay(path))
        self.extension.root = root_of(page.url)
        if OPEN in self.extension.computed.essay.markdown and OPEN not in markdown:
            log.warning(
                f"Another plugin has read {path} for itself, so its figures and spans are left as typed."
            )
        if generated := self.binder.generated.get(path):
            search = {"exclude": not generated.searched}
            page.meta = {"title": escape(generated.title), "hide": ["toc"], "search": search}
            page.render = partial(self._fill, page, generated)  # type: ignore[method-assign]  # it has no Markdown
        elif path in self.edition.chapters and self.edition.chapters[path].summary:
            page.meta.setdefault("description", escape(self.edition.chapters[path].summary))

    def _fill(self, page: Page, generated: Generated, *_: object) -> None:
        page.content, page.toc = self.binder.body(generated), get_toc([])
        page.present_anchor_ids = set(re.findall(r' id="([^"]*)"', page.content))

    def on_env(self, env: jinja2.Environment, /, *, files: Files, **_: Any) -> None:
        """Enters the pages just rendered in the ledger, and takes from it what is known of the others."""
        env.bytecode_cache = CompiledTemplates(
            self.root / FOLDER / "templates.db" if self.use_cache else None
        )
        self._env = env
        self.pages = [file.page for file in files.documentation_pages() if file.page]
        own = self.ledger.own
        self.ledger.pool(
            {page.file.dest_uri: self._entry(page) for page in self.pages if page.file.dest_uri in own}
        )
        for page in self.pages:
            page.update_date, built = NO_DATE, self.ledger.files.get(page.file.dest_uri)
            if built and page.file.dest_uri not in own:
                page.title, page.meta, page.present_anchor_ids = built.title, dict(built.meta), built.anchors
                page.links_to_anchors = {files.src_uris[path]: links for path, links in built.links.items()}

    def _entry(self, page: Page) -> Built:
        key = self.ledger.files[page.file.dest_uri].key
        links = {file.src_uri: links for file, links in (page.links_to_anchors or {}).items()}
        return Built(key, page.title, page.meta, page.present_anchor_ids, links)

    def on_post_template(self, output: str, /, **_: Any) -> str:
        return _mended(output).replace(f"<lastmod>{NO_DATE}</lastmod>", "")

    @event_priority(100)
    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        return self.binder.finish(page.file.src_uri, _mended(output))

    @event_priority(-101)  # after every other plugin, so that the manifest has their files
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.transparent:
            for warning in chain(*self.ledger.crew.pool(list(self.warnings))):
                if warning not in self.warnings:
                    log.warning(warning)  # again, so that a strict MkDocs counts it here
            self.ledger.close(Path(config.site_dir), {page.file.dest_uri: page.url for page in self.pages})
        write_manifest(Path(config.site_dir))
        self.edition.workshop.tidy()

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        if (self.root / "generators").is_dir():
            server.watch(str(self.root / "generators"))

    def preview(self, source: Path) -> tuple[str, str] | None:
        """One edited essay's address and HTML, set in the site as this build left it, if that can be done.

        It is for showing at once. Only a build brings the navigation, search and indexes up to date.
        """
        config, files, nav = self._site
        page = next((page for page in self.pages if page.file.abs_src_path == str(source)), None)
        if not (page and self.transparent and source.is_file()):
            return None
        path = page.file.src_uri
        formulas = self.edition.results[path].essay.reads_formulas
        essay = read_essays({path: str(source)}, None, formulas=formulas)[path]
        if not self.edition.revise(essay):
            return None
        page.read_source(config)
        self.on_page_markdown(essay.markdown, page=page)
        page.render(config, files)
        page.active = True
        html = self._env.get_template(page.meta.get("template", "main.html")).render(
            get_context(nav, files, config, page)
        )
        page.active = False
        return page.file.dest_uri, self.on_post_page(html, page=page)


def _mended(html: str) -> str:
    """Material's search dialog has no name for screen readers, and MkDocs' own themes tell the time."""
    named = html.replace('"search" role="dialog"', '"search" role="dialog" aria-label="Search"', 1)
    return re.sub(r"\nBuild Date UTC : .*(?=\n-->)", "", named)


def run_mkdocs(config_file: Path, site_dir: Path, ledger: Ledger, workshop: Workshop) -> LastMovePlugin:
    """Builds into an empty folder what the ledger does not keep. Helpers leave scraps beside the folder."""
    with ledger.crew, mkdocs_warnings() as warnings:
        try:
            config = load_config(str(config_file), site_dir=str(site_dir))
            if not isinstance(plugin := config.plugins.get("lastmove"), LastMovePlugin):
                raise InputError(f"Add lastmove to the plugins in {config_file.name}.")
            plugin.ledger, plugin.workshop, plugin.warnings = ledger, workshop, warnings
            config.plugins.on_startup(command="build", dirty=False)
            try:
                build(config, dirty=True)
            finally:
                config.plugins.on_shutdown()
        except Abort as error:
            raise InputError("\n".join(sorted(warnings)) or str(error)) from None
        except jinja2.TemplateSyntaxError as error:
            raise InputError(f"{error.filename}:{error.lineno}: {error.message}") from None
        except (MkDocsException, jinja2.TemplateError) as error:
            raise InputError("\n".join(sorted(warnings) or [str(error)])) from None
    return plugin
