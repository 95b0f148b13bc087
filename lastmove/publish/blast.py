"""What a change can reach, by the same graph that keys the cache."""

from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lastmove.library.catalogue import Catalogue
from lastmove.library.jobs import Job

from .computing import SITE, figure_job, span_job
from .essay import Essay, Span
from .markup import site_src
from .site import MARKDOWN, Site, settings_files, theme_folders

_RUN_EVERYTHING = ("lastmove.publish", "lastmove.library.work")


class Blast(NamedTuple):
    generators: list[str]
    essays: list[str]
    figures: list[str]  # path#id
    spans: list[str]  # path:line


class _Reach:
    """Which jobs some changed files can touch, in one version of the code."""

    def __init__(self, catalogue: Catalogue, changed: set[Path]) -> None:
        from lastmove.library.dependencies import Dependencies  # asking about a name needs no graph

        self.graph, self.entries = Dependencies(catalogue), catalogue.entries
        self.modules = self.graph.modules_reading(changed)
        self.touches = cache(self._touches)

    def _touches(self, modules: frozenset[str]) -> bool:
        return not self.modules.isdisjoint(modules)

    def job(self, job: Job) -> bool:
        known = job.kind != "figure" or job.subject in self.entries
        return known and bool(self.modules) and self.touches(job.modules(self.graph))

    def scanning(self) -> bool:
        """Whether the change is to the code that reads essays and puts figures in them."""
        return any(module.startswith(_RUN_EVERYTHING) for module in self.modules)


def _through_links(site: Site, files: Collection[Path]) -> set[Path]:
    """The files, under every name by which the site reaches them."""
    named = {*map(site.locate, files), *(file.resolve() for file in files)}
    return named | {link for link, target in site.links.items() if target in named} if named else named


def _gone(site: Site, edited: set[str], *, settings_changed: bool) -> set[str]:
    """The essays that may have left the site: deleted, made drafts, or hidden by a new index."""
    deleted = {path for path in edited if path.endswith(MARKDOWN) and not (site.docs / path).exists()}
    hidden = {path.removesuffix("index.md") + "README.md" for path in edited if path.endswith("index.md")}
    unpublished = set(site.markdown_files) - site.essays.keys()
    return deleted | (unpublished if settings_changed else unpublished & hidden)


def blast(
    site: Site, names: Collection[str], files: Collection[Path], before: Mapping[Path, bytes | None]
) -> Blast:
    """The reach of changing some generators and files. `before` has what any of them used to hold."""
    changed = _through_links(site, files)
    # What a change removed, such as a painter or an import, shows only in the code as it was.
    catalogues = [site.catalogue, *[Catalogue(site.root, before)] * bool(before)]
    reaches = [_Reach(catalogue, changed) for catalogue in catalogues] if changed else []
    everything = any(reach.scanning() for reach in reaches)
    looks = [site_src().resolve(), *settings_files(site.config_file), *theme_folders(site.config_file)]
    looks += [site.docs / glossary] if (glossary := site.plugin_setting("glossary")) else []
    every_page = everything or any(file.is_relative_to(place) for file in changed for place in looks)

    def reached(job: Job) -> bool:
        return (
            everything or (job.kind == "figure" and job.subject in names) or any(r.job(job) for r in reaches)
        )

    def span_reached(span: Span, hit: set[str]) -> bool:
        if span.claim and reached(Job("claim", span.claim)):
            return True
        if job := span_job(span):
            return reached(job)
        return bool(span.fact and (span.fact[0] in hit or (span.fact[0] == SITE and counts_may_change)))

    def numbers_from_changed_essay(essay: Essay) -> bool:
        return any(essay.target(reference) in edited for reference in essay.references)

    edited = {file.relative_to(site.docs).as_posix() for file in changed if file.is_relative_to(site.docs)}
    counts_may_change = bool(names or edited or any(reach.modules for reach in reaches))
    generators = {
        name for catalogue in catalogues for name in catalogue.entries if reached(Job.figure(name, {}))
    }
    essays, figures, spans = set(), [], []
    for path, essay in site.essays.items():
        hit = [placement for placement in essay.placements if reached(figure_job(placement))]
        generators |= {placement.generator for placement in hit}
        hit = essay.placements if path in edited else hit
        ids = {placement.id for placement in hit}
        lines = [span.line for span in essay.spans if path in edited or span_reached(span, ids)]
        figures += [f"{path}#{placement.id}" for placement in hit]
        spans += [f"{path}:{line}" for line in dict.fromkeys(lines)]
        if every_page or hit or lines or path in edited or numbers_from_changed_essay(essay):
            essays.add(path)
    essays |= _gone(site, edited, settings_changed=not changed.isdisjoint(settings_files(site.config_file)))
    return Blast(sorted(generators), sorted(essays), figures, spans)
