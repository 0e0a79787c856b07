from datetime import date, timedelta
from xml.etree import ElementTree

import pytest
from django.template import Context, Template
from django.utils import translation
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core.charts.axes import Scale

FRIDAY = date(2026, 12, 25)


def draw(tag, **context):
    markup = Template("{% load charts %}{% " + tag + " %}").render(Context(context))
    return ElementTree.fromstring(markup)


def table(chart):
    return [tuple(cell.text for cell in row) for row in chart.findall(".//tbody/tr")]


def shares(elements, attribute):
    return [float(element.get(attribute).removesuffix("%")) for element in elements]


@settings(derandomize=True)
@given(st.lists(st.integers(-(10**9), 10**9), min_size=1, max_size=5), st.sampled_from([1, 100]))
def test_a_scale_covers_its_values_with_a_few_distinct_labels(numbers, divisor):
    values = [number / divisor for number in numbers]
    scale = Scale.covering([0, *values])
    labels = [tick.text for tick in scale.ticks("")]
    assert all(-1e-6 <= scale.depth(value) <= 100 + 1e-6 for value in values)
    assert 2 <= len(labels) == len(set(labels)) <= 6


def test_counts_get_whole_numbers_on_their_axis():
    assert [tick.text for tick in Scale.covering([0, 2]).ticks("")] == ["0", "1", "2"]


def test_a_line_puts_dates_in_proportion_and_skips_unknown_values():
    points = [(FRIDAY + timedelta(days), y) for days, y in [(0, 0), (1, 50), (2, None), (4, 100)]]
    chart = draw('line_chart points title="Win rate" unit="%" high=100', points=points)
    dots = chart.findall(".//circle")
    assert shares(dots, "cx") == [3, 26.5, 97]
    assert shares(dots, "cy") == [100, 50, 0]
    assert table(chart) == [("25 Dec 2026", "0%"), ("26 Dec 2026", "50%"), ("29 Dec 2026", "100%")]


@pytest.mark.parametrize("tag", ["line_chart", "bar_chart"])
def test_a_chart_without_data_says_so(tag):
    chart = draw(f'{tag} data title="Games"', data=[])
    assert "".join(chart.itertext()).strip() == "Nothing to draw yet."


@pytest.mark.parametrize("tag", ["line_chart", "bar_chart"])
@pytest.mark.parametrize("value", [0, 7, -2.5])
def test_a_single_value_can_be_drawn(tag, value):
    chart = draw(f'{tag} data title="Games"', data=[(FRIDAY, value)])
    assert table(chart) == [("25 Dec 2026", str(value))]


def test_bars_are_as_tall_as_their_values_and_the_table_names_the_marked_ones():
    tag = 'bar_chart bars title="Moves" par=28 marked=30 marked_label="You"'
    chart = draw(tag, bars=[(28, 1), (29, 0), (30, 4)])
    bars = chart.findall(".//rect")
    assert shares(bars, "height") == [25, 0, 100]
    assert ["marked" in bar.get("class") for bar in bars] == [False, False, True]
    assert table(chart) == [("28 (Par)", "1"), ("29", "0"), ("30 (You)", "4")]


def test_a_narrow_chart_shows_fewer_labels_than_a_wide_one():
    chart = draw(
        'bar_chart bars title="Games"', bars=[(FRIDAY + timedelta(n), n) for n in range(90)]
    )
    assert len(chart.findall(".//text[@class='chart-narrow']")) == 5
    assert len(chart.findall(".//text[@class='chart-wide']")) == 9


def test_a_calendar_runs_from_a_monday_to_its_end_and_lists_only_days_with_play():
    days = {FRIDAY: 8, date(2026, 12, 14): 1, date(2026, 12, 13): 99, date(2026, 12, 26): 99}
    chart = draw('calendar_chart days end=end title="Games" weeks=2', days=days, end=FRIDAY)
    squares = chart.findall("./div[@role='img']//rect")
    assert [square.get("class") for square in squares] == ["level-1", *["level-0"] * 10, "level-4"]
    titles = [square.findtext("title") for square in squares]
    assert titles == ["14 Dec 2026: 1", *[None] * 10, "25 Dec 2026: 8"]
    assert table(chart) == [("14 Dec 2026", "1"), ("25 Dec 2026", "8")]


def test_an_empty_calendar_still_shows_its_year():
    chart = draw('calendar_chart days end=end title="Games"', days={}, end=FRIDAY)
    assert len(chart.findall("./div[@role='img']//rect")) == 51 * 7 + 5


def test_labels_stay_text():
    chart = draw("bar_chart bars title=name", bars=[("<b>&", 1)], name='"><b>')
    assert table(chart) == [("<b>&", "1")]
    assert chart.find("svg").get("aria-label") == '"><b>'


def test_units_and_notes_stay_text():
    tag = 'bar_chart bars title="Moves" unit=text marked=1 marked_label=text'
    assert table(draw(tag, bars=[(1, 2)], text="<b>&")) == [("1 (<b>&)", "2<b>&")]


def test_a_decimal_comma_reaches_the_table_but_not_the_drawing():
    with translation.override("de"):
        chart = draw('line_chart points title="Par"', points=[(1, 1.5), (2, 2), (3, 0)])
    assert shares(chart.findall(".//circle"), "cx") == [16.67, 50, 83.33]
    assert table(chart)[0] == ("1", "1,5")
