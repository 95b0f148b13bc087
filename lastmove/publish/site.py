"""A site on disk, read without MkDocs so that queries start at once."""

from __future__ import annotations

import os
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from lastmove.library.catalogue import Catalogue, files_under
from lastmove.theory.errors import InputError

from .essay import Essay
from .reading import read_essays

MARKDOWN = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")


def _own_settings(file: Path) -> dict[str, Any]:
    import yaml

    try:
        settings = yaml.load(file.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)) or {}
    except (OSError, yaml.YAMLError) as error:
        raise InputError(f"{file.name} cannot be read: {error}") from None
    if not isinstance(settings, dict):
        raise InputError(f"{file.name} must hold 'key: value' settings.")
    return settings


def settings_files(file: Path) -> list[Path]:
    """A MkDocs configuration, after those that it inherits."""
    files = [file.resolve()]
    while parent := _own_settings(files[0]).get("INHERIT"):
        if (inherited := (files[0].parent / parent).resolve()) in files:
            raise InputError(f"{file.name} inherits from itself.")
        files.insert(0, inherited)
    return files


def read_settings(file: Path) -> dict[str, Any]:
    """A MkDocs configuration as plain strings, lists and mappings, with its tags ignored."""
    return {key: setting for each in settings_files(file) for key, setting in _own_settings(each).items()}


def theme_folders(file: Path) -> list[Path]:
    """The site's own templates, if it has any."""
    theme = read_settings(file).get("theme")
    own = theme.get("custom_dir") if isinstance(theme, dict) else None
    return [(file.parent / own).resolve()] if own else []


class Site:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        files = [file for name in ("mkdocs.yml", "mkdocs.yaml") if (file := self.root / name).is_file()]
        if not files:
            raise InputError(f"There is no mkdocs.yml in {self.root}. Start a site with 'lastmove new DIR'.")
        self.config_file = files[0]
        self.settings = read_settings(self.config_file)
        self.folder = str(self.settings.get("docs_dir", "docs")).rstrip("/")
        self.docs = (self.root / self.folder).resolve()
        self.output = (self.root / str(self.settings.get("site_dir", "site"))).resolve()
        self.catalogue = Catalogue(self.root)

    def locate(self, file: Path) -> Path:
        """A path that someone typed, as the site knows it: a linked essay is where its link is."""
        whole = Path(os.path.abspath(file))
        for folder in reversed([whole, *whole.parents]):
            if folder.resolve() == self.docs:
                return self.docs / whole.relative_to(folder)
        return whole.resolve()

    @cached_property
    def links(self) -> dict[Path, Path]:
        """Where the essays and generators that are reached through symbolic links really are."""
        files = [*files_under(self.docs), *(files_under(self.catalogue.own) if self.catalogue.own else ())]
        resolve = cache(Path.resolve)
        real = {
            file: file.resolve() if file.is_symlink() else resolve(file.parent) / file.name for file in files
        }
        return {file: target for file, target in real.items() if target != file}

    def plugin_setting(self, name: str) -> Any:
        plugins = self.settings.get("plugins") or []
        for plugin in [plugins] if isinstance(plugins, dict) else plugins:
            if isinstance(plugin, dict) and isinstance(settings := plugin.get("lastmove"), dict):
                return settings.get(name)
        return None

    @cached_property
    def markdown_files(self) -> list[str]:
        if not self.docs.is_dir():
            raise InputError(f"There is no folder of essays at {self.docs}.")
        skip = len(self.docs.parts)
        files = files_under(self.docs, skip=lambda name: name.startswith("."))
        return ["/".join(file.parts[skip:]) for file in files if file.suffix in MARKDOWN]

    @cached_property
    def paths(self) -> list[str]:
        """The essays that MkDocs would publish."""
        paths = self.markdown_files
        if patterns := "\n".join(
            self.settings.get(key, "") for key in ("exclude_docs", "draft_docs")
        ).strip():
            from pathspec import GitIgnoreSpec

            paths = list(
                map(str, GitIgnoreSpec.from_lines(patterns.splitlines()).match_files(paths, negate=True))
            )
        known = set(paths)
        shadowed = {
            path.removesuffix("index.md") + "README.md" for path in known if Path(path).name == "index.md"
        }
        return sorted(path for path in paths if not path.startswith("templates/") and path not in shadowed)

    @cached_property
    def essays(self) -> dict[str, Essay]:
        formulas = "pymdownx.arithmatex" not in str(self.settings.get("markdown_extensions"))
        return read_essays({path: f"{self.docs}/{path}" for path in self.paths}, self.root, formulas=formulas)
