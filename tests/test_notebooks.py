from xml.etree import ElementTree

from IPython.core.formatters import DisplayFormatter

import lastmove


def shown(thing):
    return DisplayFormatter().format(thing)[0]


def test_a_figure_shows_itself_as_svg_that_needs_no_page():
    svg = shown(lastmove.draw("heaps", position="nim 3 4"))["image/svg+xml"]
    assert ElementTree.fromstring(svg).findtext("{*}desc").startswith("Nim heaps of 3 and 4")
    assert "var(" not in svg


def test_values_and_solved_positions_show_themselves():
    solved = lastmove.solve("domineering 2x3")
    assert "{2 | −½}" in shown(solved.value)["text/html"]
    assert "<th>temperature</th><td>5/4</td>" in shown(solved)["text/html"]
