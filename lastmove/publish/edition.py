"""Everything that one build publishes, worked out before any page is rendered."""

from collections.abc import Mapping
from functools import cached_property

from lastmove.library.jobs import Job
from lastmove.library.workshop import Workshop
from lastmove.theory.errors import InputError

from .computing import SITE, compute, figure_job
from .contents import chapter, in_reading_order
from .essay import Essay, Mistakes
from .positions import position_index
from .usage import usage


class Edition:
    """Raises `Mistakes` if the essays have any."""

    def __init__(
        self, essays: Mapping[str, Essay], workshop: Workshop, fields: Mapping[str, str], folder: str
    ) -> None:
        self.workshop, self.fields = workshop, fields
        results = {result.essay.path: result for result in compute(essays.values(), essays, workshop)}
        self.chapters = {c.path: c for c in in_reading_order(map(chapter, results.values()), fields)}
        if mistakes := [mistake for result in results.values() for mistake in result.mistakes]:
            raise Mistakes(mistakes, folder)
        self.results = {path: results[path] for path in self.chapters}
        self.usage = usage((result.essay for result in self.results.values()), workshop.catalogue)
        self.positions = position_index(self.results.values())

        extras = [Job("about", name) for name in self.usage]
        extras += [Job("thumbnail", entry.position) for entry in self.positions]
        workshop.run([extras])
        faults = [why for job in extras for why in workshop.answers[job].get("errors", {}).values()]
        if faults:
            raise InputError("\n".join(dict.fromkeys(faults)))

    def revise(self, essay: Essay) -> bool:
        """Puts a new version of one essay in, unless it has mistakes or quotes counts of the whole site."""
        if any(span.fact and span.fact[0] == SITE for span in essay.spans):
            return False
        essays = {path: result.essay for path, result in self.results.items()} | {essay.path: essay}
        self.workshop.progress = None
        [result] = compute([essay], essays, self.workshop)
        if not result.mistakes:
            self.results[essay.path] = result
        return not result.mistakes

    def slowest(self) -> list[tuple[float, str]]:
        """The figures that were drawn, with the seconds that each took."""
        seconds, places = self.workshop.seconds, (p for used in self.usage.values() for p in used.places)
        timed = [(seconds[job], str(p)) for p in places if (job := figure_job(p.placement)) in seconds]
        return sorted(timed, reverse=True)

    @cached_property
    def counts(self) -> dict[str, int]:
        return {
            "essays": len(self.results),
            "placements": sum(len(result.figures) for result in self.results.values()),
            "drawn": sum(job.kind == "figure" for job in self.workshop.seconds),
            "positions": len(self.positions),
        }
