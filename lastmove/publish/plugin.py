"""The MkDocs plugin, and the only module that imports MkDocs."""

from __future__ import annotations

import logging
import os
import re
from html import escape
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.commands.build import build, get_context
from mkdocs.config import Config, config_options, load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel, get_files, set_exclusions
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from lastmove.library.cache import FOLDER, fingerprint
from lastmove.library.catalogue import Catalogue
from lastmove.library.workshop import Progress, Workshop
from lastmove.theory.errors import InputError, suggestion

from . import assets
from .binder import Binder
from .computing import Computed
from .contents import navigation
from .delivery import write_manifest
from .edition import Edition
from .essay import OPEN, Essay
from .extension import LastMoveExtension
from .glossary import Glossary
from .ledger import Built, Ledger
from .markup import root_of
from .pages import TOP_PAGES
from .reading import read_essays
from .stamp import settings_version
from .templating import CompiledTemplates

# With any other plugin, or an extension that reads files, a page may depend on something unseen.
KNOWN_PLUGINS = {"lastmove", "search", "material/search"}
OPAQUE_EXTENSIONS = re.compile(r"snippets|b64|^(?!pymdownx\.|markdown\.extensions\.).*[.:-]|^m(dx|arkdown)_")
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
        self.use_cache, self.ledger = True, Ledger({})
        self.progress: Progress | None = None
        self.serving = False

    def on_startup(self, *, command: str, **_: Any) -> None:
        self.serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        self.root = Path(config.config_file_path).parent.resolve()
        names = [name for name in config.markdown_extensions if name != "lastmove"]
        self.transparent = (
            config.plugins.keys() <= KNOWN_PLUGINS
            and not any(OPAQUE_EXTENSIONS.search(str(name)) for name in names)
            and not any(plugin.config.get("prebuild_index") for plugin in config.plugins.values())
        )
        self.extension = LastMoveExtension(hosted=True)
        config.markdown_extensions = [*names, self.extension]  # type: ignore[list-item]
        config.extra_css[:0] = assets.stylesheets(book=self.config.book_style)
        config.extra_javascript.append(f"{assets.FOLDER}/figures.js")

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Works everything out before MkDocs empties the site, so that a mistake leaves it whole."""
        files = get_files(config)
        set_exclusions(files, config)
        formulas = "pymdownx.arithmatex" not in config.markdown_extensions
        shown = InclusionLevel.is_in_serve if self.serving else InclusionLevel.is_included
        sources = {
            file.src_uri: file.abs_src_path or "" for file in files.documentation_pages(inclusion=shown)
        }
        essays = read_essays(sources, self.root if self.use_cache else None, formulas=formulas)
        folder = os.path.relpath(config.docs_dir, self.root)
        try:
            with Workshop(Catalogue(self.root), use_cache=self.use_cache, progress=self.progress) as workshop:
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

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        binder, taken = self.binder, {file.dest_uri for file in files}
        if not self.transparent:
            self.ledger = Ledger({})
        for path in binder.generated.pages:
            file = File.generated(config, path, content="", inclusion=InclusionLevel.NOT_IN_NAV)
            binder.urls[path] = file.url
            if file.dest_uri in taken:  # the site's own page comes first
                binder.generated.displaced.add(path)
            else:
                files.append(file)
        for file in files if self.transparent else ():
            key = (
                binder.key(file.src_uri) if file.is_documentation_page() else fingerprint(file.content_bytes)
            )
            # Under `lastmove build` this is the question that MkDocs asks before it builds a file.
            is_kept = (
                bool(key)
                and file.inclusion not in _UNPUBLISHED
                and self.ledger.keeps(file.dest_uri, key or "")
            )
            file.is_modified = (lambda: False) if is_kept else (lambda: True)  # type: ignore[method-assign]
        for name, key, make in binder.files():
            if name not in taken and not self.ledger.keeps(name, key):
                files.append(File.generated(config, name, content=make()))
        # Another plugin may make the navigation, unless `fields` asks for ours.
        if config.nav is None and (self.transparent or self.config.fields):
            indexes = [{title: path} for path, title in TOP_PAGES.items() if binder.generated.get(path)]
            config.nav = [
                *navigation(self.edition.chapters.values(), self.config.fields),
                {"Indexes": indexes},
            ]

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._site = config, files, nav
        # Other plugins may have moved pages by now.
        self.binder.urls |= {file.src_uri: file.url for file in files}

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
        elif path in self.edition.chapters and self.edition.chapters[path].summary:
            page.meta.setdefault("description", escape(self.edition.chapters[path].summary))

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        if generated := self.binder.generated.get(page.file.src_uri):
            html = self.binder.body(generated)
            page.present_anchor_ids = set(re.findall(r' id="([^"]*)"', html))
        return html

    def on_env(self, env: jinja2.Environment, /, *, files: Files, **_: Any) -> None:
        """Enters the pages just rendered in the ledger, and brings back what it knows of the others."""
        env.bytecode_cache = CompiledTemplates(
            self.root / FOLDER / "templates.db" if self.use_cache else None
        )
        self._env = env
        self.pages = [file.page for file in files.documentation_pages() if file.page]
        for page in self.pages:
            page.update_date, name = NO_DATE, page.file.dest_uri
            if name in self.ledger.kept:
                built = self.ledger.files[name]
                page.title, page.meta, page.present_anchor_ids = built.title, dict(built.meta), built.anchors
                page.links_to_anchors = {files.src_uris[path]: links for path, links in built.links.items()}
            elif name in self.ledger.files:
                links = {file.src_uri: links for file, links in (page.links_to_anchors or {}).items()}
                key = self.ledger.files[name].key
                self.ledger.files[name] = Built(key, page.title, page.meta, page.present_anchor_ids, links)

    def on_post_template(self, output: str, /, **_: Any) -> str:
        return re.sub(rf"<lastmod>{NO_DATE}</lastmod>", "", _accessible(output))

    @event_priority(100)
    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        return self.binder.finish(page.file.src_uri, _accessible(output))

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.transparent:
            pages = [(page.file.dest_uri, page.url) for page in self.pages]
            self.ledger.complete_search_index(Path(config.site_dir), pages)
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


def _accessible(html: str) -> str:
    """Material leaves its search dialog without a name for screen readers."""
    return html.replace('"search" role="dialog"', '"search" role="dialog" aria-label="Search"', 1)


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


def _is_news(record: logging.LogRecord) -> bool:
    """MkDocs warns that a partial build has wrong navigation and search, which the ledger puts right."""
    return "'dirty' build" not in str(record.msg)


def run_mkdocs(
    config_file: Path, site_dir: Path, ledger: Ledger, use_cache: bool, progress: Progress | None
) -> tuple[LastMovePlugin, list[str]]:
    """Builds into an empty folder what the ledger does not keep. Gives the plugin and MkDocs' warnings."""
    warnings, logger = _Warnings(), logging.getLogger("mkdocs")
    logger.addHandler(warnings)
    logging.getLogger("mkdocs.commands.build").addFilter(_is_news)
    try:
        config = load_config(str(config_file), site_dir=str(site_dir))
        if not isinstance(plugin := config.plugins.get("lastmove"), LastMovePlugin):
            raise InputError(f"Add lastmove to the plugins in {config_file.name}.")
        plugin.ledger, plugin.use_cache, plugin.progress = ledger, use_cache, progress
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config, dirty=True)
        finally:
            config.plugins.on_shutdown()
    except Abort as error:
        raise InputError("\n".join(warnings.messages) or str(error)) from None
    except jinja2.TemplateSyntaxError as error:
        raise InputError(f"{error.filename}:{error.lineno}: {error.message}") from None
    except (MkDocsException, jinja2.TemplateError) as error:
        raise InputError("\n".join(warnings.messages or [str(error)])) from None
    finally:
        logger.removeHandler(warnings)
    return plugin, warnings.messages
