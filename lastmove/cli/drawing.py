"""lastmove draw"""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Literal

import click

from lastmove.theory.errors import InputError


@click.command()
@click.argument("name")
@click.argument("parameters", nargs=-1, metavar="[KEY=TEXT]...")
@click.option("-o", "--output", type=Path, help="Write this .svg, .png or .pdf file.")
@click.option("--theme", type=click.Choice(["light", "dark"]), default="light", help="The colours to use.")
@click.option("--facts", is_flag=True, help="Print what an essay could quote, in place of the SVG.")
def draw(
    name: str, parameters: tuple[str, ...], output: Path | None, theme: Literal["light", "dark"], facts: bool
) -> None:
    """Draw one figure as standalone SVG, PNG or PDF. With no parameters, draw its first example."""
    import lastmove
    from lastmove.drawing.svg import standalone_svg
    from lastmove.drawing.text import written
    from lastmove.library.catalogue import Catalogue
    from lastmove.library.faults import fault_in_code

    given = {}
    for parameter in parameters:
        key, equals, text = parameter.partition("=")
        if not equals:
            raise InputError(
                f"Expected key=text, not '{parameter}'. Quote it if it has spaces: position='nim 3 4'."
            )
        given[key.strip().lower().replace("-", "_")] = text
    try:
        with redirect_stdout(sys.stderr):  # whatever the generator prints is no part of the SVG
            figure = lastmove.draw(name, **given)
    except InputError:
        raise
    except Exception as error:
        raise InputError(fault_in_code(error, Catalogue.here())) from None
    if output:
        figure.save(output, theme)
    if facts:
        click.echo(
            "\n".join([figure.description, *(f"{key}: {written(v)}" for key, v in figure.facts.items())])
        )
    elif not output:
        click.echo(standalone_svg(figure.inline, theme))
