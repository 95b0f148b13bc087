"""Whether all that a page depends on can be seen, so that it may be kept, or built apart from the rest."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from lastmove.library.catalogue import files_under

_PLUGINS = {"lastmove", "search", "material/search"}
_THEMES = {"material", "mkdocs", "readthedocs"}
_READS_FILES = re.compile(r"snippets|b64|^(?!pymdownx\.|markdown\.extensions\.).*[.:-]|^m(dx|arkdown)_")
_TAG = re.compile(rb"\{[{%].*?[%}]\}", re.S)
_NEIGHBOUR = rb"(?:page|nav)(?:\.(?:homepage|parent|next_page|previous_page))+"
_HARMLESS = re.compile(
    rb"%b\.(?:title|url)\b|^\{%%-? *if (?:page and )?%b *-?%%\}" % (_NEIGHBOUR, _NEIGHBOUR)
)
_UNSEEN = re.compile(
    rb"\b(?:pages|nav|nav_item|\w+_page|parent|children|ancestors|build_date_utc)\b(?![-/]|\.html)"
)


def has_only_known_parts(plugins: Iterable[str], extensions: Iterable[object]) -> bool:
    """Any other plugin, or an extension that reads files, may make a page depend on something unseen."""
    return _PLUGINS.issuperset(plugins) and not any(_READS_FILES.search(str(name)) for name in extensions)


def shows_only_titles(theme: str | None, own_templates: Iterable[Path]) -> bool:
    """Whether the templates take no more from other pages than a known theme's navigation does."""
    files = (file for path in own_templates for file in (files_under(path) if path.is_dir() else [path]))
    texts = (file.read_bytes() for file in files if file.is_file())
    tags = (tag for text in texts if b"\0" not in text for tag in _TAG.findall(text))
    return theme in _THEMES and not any(_UNSEEN.search(_HARMLESS.sub(b"", tag)) for tag in tags)


def keeps_icons_with_templates(extension_settings: Mapping[str, Any], own_theme: str | None) -> bool:
    """Material's emoji are read from files, and only those among the site's templates are followed."""
    folders = (extension_settings.get("pymdownx.emoji", {}).get("options") or {}).get("custom_icons") or []
    return all(
        own_theme and Path(folder).resolve().is_relative_to(Path(own_theme).resolve()) for folder in folders
    )
