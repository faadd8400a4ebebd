from cutcard.core.columns import html_table, text_table

COLUMNS = [("Name", "", ["a", "<b>&"]), ("Unknown", ".1f", [None, None]), ("Net", "+.1f", [1, -12])]


def test_text_is_set_left_and_figures_right_and_unknown_columns_are_left_out():
    assert text_table(COLUMNS) == ["Name    Net", "a      +1.0", "<b>&  -12.0"]


def test_long_text_is_folded_within_its_column():
    lines = text_table([("Card", "", ["5D"]), ("Why", "", ["word " * 20])], width=50)
    assert len(lines) == 4 and all(len(line) < 50 and line[4:7] == "  w" for line in lines[1:])


def test_text_stays_text_in_a_notebook():
    html = html_table(COLUMNS, "<script>")
    assert "&lt;b&gt;&amp;" in html and "&lt;script&gt;" in html
    assert "<b>" not in html and "<script>" not in html and "Unknown" not in html
