import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown import markdown

from lastmove.publish.essay import OPEN, Mistakes
from lastmove.publish.reading import read_essays
from lastmove.publish.scanner import scan

FENCE = "```figure\nuse: heaps\nposition: nim 3 4 5\n```"
EXTENSIONS = [
    "lastmove",
    "admonition",
    "pymdownx.superfences",
    "pymdownx.details",
    "pymdownx.tabbed",
    "tables",
]


def indented(prefix):
    return "\n".join(prefix + line for line in FENCE.split("\n"))


def render(text):
    return markdown(text, extensions=EXTENSIONS).partition("<style>")[0]


@pytest.mark.parametrize(
    "text",
    [
        FENCE,
        FENCE.replace("\n", "\r\n"),
        FENCE.replace("\n", "\r"),
        FENCE.replace("\n", "  \n"),
        "\ufeff" + FENCE,
        FENCE.replace("`", "~"),
        FENCE.replace("```figure", "``` {.Figure}"),
        FENCE.replace(": ", "\u00a0:\u00a0"),
        FENCE.replace("nim 3 4 5", '"nim 3 4 5"'),
        FENCE.replace("nim 3 4 5", "“nim 3 4 5”"),
        FENCE.replace("nim 3 4 5", "|\n  nim 3 4 5"),
        FENCE.replace("use: heaps", "USE: Heaps\n"),
        FENCE.replace("\nposition", "\n position"),
        f"No blank line before.\n{FENCE}\nNor after.",
        "1. One\n\n" + indented("    "),
        "1. One\n\n" + indented("   "),
        "- One\n\n    - Two\n\n" + indented("\t\t"),
        "- " + indented("  ").lstrip(),
        "!!! note\n\n" + indented("    "),
        "??? note\n" + indented("    "),
        '=== "Tab"\n\n' + indented("    "),
        indented("> "),
        f"<details>\n<summary>Answer</summary>\n\n{FENCE}\n\n</details>",
        f"<div>\n{indented('    ')}\n</div>",
        f"`<!--` is how a comment starts.\n\n{FENCE}\n\nAnd `-->` ends it.",
    ],
)
def test_every_way_of_typing_a_figure_gives_the_same_one(text):
    essay = scan(text, "a.md")
    assert not essay.mistakes
    assert [(p.generator, p.parameters) for p in essay.placements] == [("heaps", {"position": "nim 3 4 5"})]
    html = render(text)
    assert (html.count("<figure"), html.count("<svg"), OPEN in html) == (1, 1, False)


@pytest.mark.parametrize(
    "text",
    [
        f"````markdown\n{FENCE}\n````",
        f"~~~\n{FENCE}\n~~~",
        f"<!--\n\n{FENCE}\n\n`=value(1)`\n-->",
        f"Text <!-- note\n{FENCE}\n--> more",
        f"<pre>\n{FENCE}\n</pre>",
        "Code:\n\n" + indented("    "),
        "- Code:\n\n" + indented("        "),
        "`` `=value(1)` `` and `==` and `=>` and `\\=value(1)` cost $5 and $6, in $HOME/$USER.",
    ],
)
def test_what_is_quoted_is_left_alone(text):
    essay = scan(text, "a.md")
    assert essay.placements == essay.spans == essay.formulas == essay.mistakes == []
    assert "<svg" not in render(text)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("\n```figure\nuse: heaps\n\nProse.\n\n" + FENCE, 2, "never closed"),
        ("- > ```figure\n  > use: heaps\n  > ```", 1, "line of its own"),
        ("```figure\nposition: nim 3\n```", 1, "names no generator"),
        ("```figure\nuse: heapz\n```", 2, "Did you mean 'heaps'"),
        ("```figure\nuse: heaps\n```", 2, "needs 'position'"),
        ("```figure\nuse: heaps\npostion: nim 3\n```", 3, "Did you mean 'position'"),
        ("```figure\nuse: heaps\nposition nim 3\n```", 3, "key: text"),
        ("```figure\nuse: heaps\nposition: nim 3\nposition: nim 4\n```", 4, "twice"),
        ("```figure\nuse: heaps\nposition: cram 2x2\n```", 3, "heap game"),
        ("```figure\nuse: heaps\nposition: nim 3\nshow_sum: maybe\n```", 4, "choices"),
        ("```figure\nuse: heaps\nposition: nim 3\ncaption: One\n  `=value(x)`\n```", 5, "no game called 'x'"),
        ("```figrue\nuse: heaps\n```", 1, "Did you mean 'figure'"),
        ("---\ntitle: A\n---\n\nOne\ntwo `=outcome(nim 1) == P`", 6, "is N, but the essay says P"),
        ("`=valeu(1)`", 1, "Did you mean 'value'"),
        ("`=value nim 3`", 1, "Cannot read"),
        (FENCE + "\n`=figure-1.valeu`", 5, "Did you mean 'value'"),
        ("[](#nowhere)", 1, "No figure"),
        ("$\\nosuch{x}$", 1, "not a known command"),
        ("$\\frac{1}{2$", 1, "braces"),
    ],
)
def test_a_mistake_names_its_line_and_cause(text, line, words):
    with pytest.raises(Mistakes, match=f":{line}: .*{words}"):
        render(text)


def test_spans_print_in_true_symbols_and_claims_compare_by_worth():
    html = render("`=value(^ + *) == {0,*|0}`, `=mean(domineering 2×3) == 0.75`, `=show({0,*|*})`, `\\=x`")
    assert all(f">{text}<" in html for text in ("↑∗", "¾", "{0, ∗ | ∗}", "=x"))


def test_a_position_and_a_claim_may_be_in_quotes():
    assert ">N<" in render('`=outcome("nim 3") == “N”`')


def test_a_bar_in_a_span_does_not_split_a_table_cell():
    assert render("a | b\n--|--\n`=value({1|0})` | x").count("<td") == 2


def test_an_authors_text_stays_text():
    html = render(
        FENCE.replace("5\n", "5\ncaption: a<b and c>d <script>x</script>\n") + "\n$\\text{<img src=x>}$"
    )
    assert "a&lt;b and c&gt;d" in html
    assert "<script" not in html
    assert "<img" not in html


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_is_named_as_the_cause(tmp_path, encoding):
    (tmp_path / "a.md").write_bytes("Trébuchet".encode(encoding))
    assert "UTF-8" in read_essays({"a.md": tmp_path / "a.md"}, None)["a.md"].mistakes[0].message


PIECES = [
    *FENCE.split("\n"),
    "\n",
    "\n",
    "\n\n",
    "    ",
    "> ",
    "- ",
    "<!--",
    "-->",
    "`",
    "`=value(",
    "1",
    ")",
    "$",
    "\\",
    "[](#a)",
    "id: a",
    "caption: ",
    "!!! note",
    "<details>",
    "</details>",
    "<div>",
    "---",
    "# ",
    "~~~",
    "==",
    "{",
    "|",
]


@given(st.lists(st.sampled_from([*PIECES, f"\n{FENCE}\n"]), max_size=30).map("".join))
def test_any_text_is_refused_or_renders_the_figures_that_were_counted(text):
    try:
        html = render(text)
    except Mistakes:
        return
    assert html.count("<svg") == len(scan(text, "a.md").placements)
    assert OPEN not in html


@pytest.mark.parametrize("piece", ["```a\n", "<!-- a\n", "> ", "`` ` ", "$a ", "[](", "- ", "<pre "])
def test_the_scanner_gets_past_much_repetition(piece):
    assert len(scan(f"{piece * 20_000}\n\n{FENCE.replace('`', '~')}", "a.md").placements) == 1


@pytest.mark.parametrize(
    ("opening", "ending"), [("Term\n: Meaning", "</dd>"), ("A[^1]\n\n[^1]: Note", "</li>")]
)
def test_a_figure_stays_in_its_definition_or_footnote(opening, ending):
    html = markdown(f"{opening}\n\n{indented('    ')}", extensions=["lastmove", "def_list", "footnotes"])
    assert html.index("</figure>") < html.index(ending)


def test_a_table_row_stands_alone_and_may_escape_its_bars():
    assert ">{1 | 0}<" in render("| a |\n|--|\n| ` |\n| `=value({1\\|0})` |")


def test_the_lines_of_a_formula_may_look_like_a_list():
    assert [formula.tex for formula in scan("$$\n- a\n+ b\n|c|\n$$", "a.md").formulas] == ["- a + b |c|"]


def test_no_markup_is_put_in_an_address_or_an_attribute():
    html = render('<http://a.b/$x$> <a title="$x$">y</a> ![$x$](a.png) [z][r]\n\n[r]: http://a.b/?$x$')
    assert "<math" not in html


def test_an_underlined_title_is_the_heading():
    assert scan("Three heaps\n===\n\n# Later", "a.md").heading == "Three heaps"
