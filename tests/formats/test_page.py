"""The HTML page and the notebook view, in a real browser."""

import os
import shutil
from datetime import date, timedelta

import pytest
from page_documents import (
    AUDIT,
    DOCUMENT,
    PERIOD,
    REPAIR,
    TEXT,
    create_document,
    create_log,
    create_period_document,
    get_day_fields,
    render_page,
)

from cas_timex import Document, Excerpt, Interval, Pipeline, Timex
from cas_timex.evaluation.error_reports import render_error_page
from cas_timex.formats.writers import FORMATS

webdriver = pytest.importorskip("selenium.webdriver")
Keys = webdriver.Keys
WebDriverWait = pytest.importorskip("selenium.webdriver.support.wait").WebDriverWait

NOTEBOOK_START = "<!DOCTYPE html><meta charset=utf-8>"


@pytest.fixture(scope="module")
def browser():
    binary, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (binary and driver):
        pytest.skip("needs chromium and chromedriver on PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = binary
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
    for flag in (*flags.split(), "disable-sync", "window-size=1400,800"):
        options.add_argument(f"--{flag}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as chrome:
        yield chrome


class Page:
    """The page that `browser` shows, operated as a user would."""

    def __init__(self, browser):
        self.browser = browser

    def find_all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def get_texts(self, selector):
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map((element) => element.textContent)", selector
        )

    def press_keys(self, *keys):
        webdriver.ActionChains(self.browser).send_keys(*keys).perform()
        return self.browser.switch_to.active_element

    def get_bar_extents(self):
        """Return the left and the right end of each bar, as shares of the width of the axis."""
        track = self.find(".track").rect
        rectangles = [bar.rect for bar in self.find_all(".bar")]
        return [[(x - track["x"]) / track["width"] for x in (bar["x"], bar["x"] + bar["width"])] for bar in rectangles]

    def is_on_screen(self, element):
        """Return True if `element` is visible once the browser has drawn two frames."""
        script = """const [element, resolve] = arguments;
            requestAnimationFrame(() => requestAnimationFrame(() => {
                const { x, y, height } = element.getClientRects()[0];
                resolve(element.contains(document.elementFromPoint(x + 3, y + height / 2)));
            }));"""
        return self.browser.execute_async_script(script, element)

    def get_tooltip(self, mark):
        return self.browser.execute_script("return getComputedStyle(arguments[0], '::after').content", mark)


@pytest.fixture
def open_html(browser, tmp_path):
    """Return a function that opens HTML. The test fails if the page logs an error."""

    def open_page(html):
        (tmp_path / "page.html").write_text(html, encoding="utf-8")
        browser.get((tmp_path / "page.html").as_uri())
        return Page(browser)

    yield open_page
    assert [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"] == []


def test_value_and_confidence_show_on_hover_and_on_focus(browser, open_html):
    page = open_html(render_page(DOCUMENT))
    first, _, last = page.find_all("mark")
    assert page.get_tooltip(first) == "none"
    page.find_all(".row")[1].click()
    webdriver.ActionChains(browser).move_to_element(last).perform()
    assert page.get_tooltip(first) == '"DATE 1999\\a confidence 88%"'
    assert page.get_tooltip(last) == '"SET P1D"'
    assert first.value_of_css_property("background-color") != last.value_of_css_property("background-color")


def test_a_tooltip_at_the_end_of_a_line_stays_inside_the_pane(browser, open_html):
    timexes = tuple(Timex(begin, begin + 4, "1999", "DATE", "1999", confidence=0.5) for begin in range(0, 100, 5))
    page = open_html(render_page(Document("a.txt", "1999 " * 20, timexes=timexes)))
    max(page.find_all("mark"), key=lambda mark: mark.rect["x"]).click()
    pane = page.find(".documents")
    assert pane.get_property("scrollWidth") == pane.get_property("clientWidth")


def test_rows_are_chronological_and_show_their_events(open_html):
    page = open_html(render_page(AUDIT, REPAIR))
    assert page.get_texts(".value") == [PERIOD, "2024-03-08", "2024-04-02", "P1W"]
    assert page.get_texts(".sentence")[1:3] == ["The audit closed last Friday.", "🎉 The café opened in spring."]
    assert page.get_texts(".event") == ["ran", "closed", "opened", "meets"]
    assert page.get_texts(".words") == ["from March 1 to March 20", "last Friday", "spring", "weekly"]
    assert page.get_texts(".source") == ["repair.txt", *["audit.txt"] * 3]
    assert "FREQ=WEEKLY" in page.get_texts(".row")[3]
    assert page.get_texts(".count") == ["4 rows in 2 documents, 1 undated"]


def test_a_tagged_range_is_one_row_with_its_event(open_html):
    result = Pipeline().tag("The shop closed from March 4 to June 20, 2023.", "2024-03-13")
    page = open_html(NOTEBOOK_START + result._repr_html_())
    assert (page.get_texts(".value"), page.get_texts(".event")) == (["2023-03-04 – 2023-06-20"], ["closed"])


def test_a_long_sentence_keeps_its_event_and_its_mention(open_html):
    filler = "and so on " * 50
    sentence = (f"{filler}it failed {filler}on Monday {filler}", "Monday", "failed", get_day_fields("2024-03-11"))
    (text,) = open_html(render_page(create_document("a.txt", sentence))).get_texts(".sentence")
    assert (text.count("…"), "it failed and" in text, "on Monday and" in text, len(text) < 500) == (3, True, True, True)


def test_a_date_in_a_heading_shows_the_text_below_it(open_html):
    timexes = tuple(
        Timex(begin + 2, begin + 8, "", sentence=Excerpt(begin, begin + 8, ""), **get_day_fields(day))
        for begin, day in ((0, "2024-05-01"), (21, "2024-05-02"))
    )
    page = open_html(render_page(Document("a.md", "# May 01\nDisk filled\n# May 02\nDisk replaced", timexes=timexes)))
    assert page.get_texts(".sentence") == ["# May 01 Disk filled ", "# May 02 Disk replaced"]


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        ("1998-01-01", "2005-01-01", "1998 – 2004"),
        ("2024-01-01", "2024-03-01", "2024-01 – 2024-02"),
        ("2024-02-10", "2024-03-01", "2024-02-10 – 2024-02-29"),
        ("2024-04-02T09:00:00", "2024-04-02T13:00:00", "2024-04-02 09:00 – 13:00"),
        ("-0043-01-01", None, "from -0043"),
        (None, "2024-03-14", "until 2024-03-13"),
    ],
)
def test_a_period_is_labelled_with_the_last_unit_inside_it(open_html, start, end, expected):
    page = open_html(render_page(create_period_document(start, end)))
    assert page.get_texts(".value") == [expected]
    ((left, right),) = page.get_bar_extents()
    assert right - left > 0.45
    assert len(page.find_all(".open-start, .open-end")) == (start, end).count(None)


def test_bars_share_one_scale(open_html):
    period, point, last = open_html(render_page(AUDIT, REPAIR)).get_bar_extents()
    assert period[0] < point[0] < point[1] < period[1] < last[0]
    assert period[1] - period[0] == pytest.approx(20 / 33, abs=0.03)


@pytest.mark.parametrize(("outlier", "limit"), [("1066-10-14", "‹ 1066"), ("9024-01-01", "9024 ›")])
def test_an_outlier_does_not_flatten_the_axis(open_html, outlier, limit):
    page = open_html(render_page(create_log(["2024-03-01", "2024-03-10", "2024-03-20", outlier])))
    starts = [left for left, _ in page.get_bar_extents()]
    first, _, last = starts[1:] if outlier < "2024" else starts[:-1]
    assert (last - first > 0.75, starts == sorted(starts), page.get_texts(".limit")) == (True, True, [limit])


def test_times_are_ordered_across_zones_and_keep_their_zone(open_html):
    times = [
        ("15:00", "-05:00", "America/New_York"),
        ("16:00", "", None),
        ("14:00", "-05:00", None),
        ("20:30", "Z", "Z"),
    ]
    sentences = [
        (
            f"It rang at {time}.",
            time,
            "rang",
            {"type": "TIME", "value": f"2024-01-10T{time}", "zone": zone}
            | {"interval": Interval(f"2024-01-10T{time}:00{offset}", f"2024-01-10T{time}:59{offset}")},
        )
        for time, offset, zone in times
    ]
    page = open_html(render_page(create_document("a.txt", *sentences)))
    assert page.get_texts(".words") == ["14:00", "15:00", "20:30", "16:00"]
    assert "America/New_York" in page.get_texts(".when")[1]


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ({"search": "CAFE"}, ["2024-04-02"]),
        ({"search": "friday audit"}, ["2024-03-08"]),
        ({"search": '"friday audit"'}, []),
        ({"search": "repair.txt"}, [PERIOD]),
        ({"source": Keys.DOWN}, ["2024-03-08", "2024-04-02", "P1W"]),
        ({"from": "2024-03-09"}, [PERIOD, "2024-04-02"]),
        ({"from": "2024-03-21", "to": "2024-04-01"}, []),
        ({"from": "2024", "to": "2024-03"}, [PERIOD, "2024-03-08"]),
        ({"confidence": Keys.PAGE_UP * 8}, ["2024-03-01", "2024-03-08", "P1W"]),
    ],
)
def test_a_filter_selects_rows_until_it_is_cleared(open_html, inputs, expected):
    page = open_html(render_page(AUDIT, REPAIR))
    for name, keys in inputs.items():
        page.find(f"[name={name}]").send_keys(keys)
    assert page.get_texts(".value") == expected
    page.find("[name=clear]").click()
    assert len(page.get_texts(".value")) == 4


def test_a_date_that_does_not_exist_is_marked_and_not_applied(open_html):
    page = open_html(render_page(AUDIT))
    page.find("[name=to]").send_keys("2024-02-30")
    assert (page.find("[name=to]").get_attribute("aria-invalid"), len(page.get_texts(".value"))) == ("true", 3)


def test_without_the_period_type_its_mentions_are_rows(open_html):
    page = open_html(render_page(AUDIT, REPAIR))
    for type_ in ("period", "set"):
        page.find(f"[value={type_}]").click()
    assert page.get_texts(".value") == ["2024-03-01", "2024-03-08", "2024-03-20", "2024-04-02"]


def test_a_click_on_the_histogram_selects_its_dates(open_html):
    page = open_html(render_page(create_log(["2020-03-01", "2022-03-10", "2022-03-20", "2024-01-01"])))
    page.find_all(".bin")[1].click()
    assert page.get_texts(".value") == ["2022-03-10", "2022-03-20"]


def test_a_click_on_a_mention_selects_its_row_even_if_a_filter_hides_it(open_html):
    page = open_html(render_page(AUDIT, REPAIR))
    page.find("[name=search]").send_keys("board")
    page.find_all("mark")[-1].click()
    assert page.get_texts("[aria-current] .value") == [PERIOD]
    assert page.get_texts("mark.linked") == ["March 1", "March 20"]


def test_the_keyboard_leads_from_the_search_box_to_the_text_and_back(open_html):
    page = open_html(render_page(AUDIT, REPAIR))
    search = page.find("[name=search]")
    assert page.press_keys(Keys.TAB) == search
    row = page.press_keys("audit", Keys.DOWN, Keys.DOWN)
    assert (row, page.get_texts("mark.linked")) == (page.find_all(".row")[1], ["spring"])
    assert page.find_all(".row[tabindex='0']") == [row]
    assert page.press_keys(Keys.ENTER) == page.find("mark")
    assert page.press_keys(Keys.ESCAPE) == row
    assert (page.press_keys("/"), search.get_attribute("value")) == (search, "audit")


def test_ten_thousand_mentions_are_reachable_while_few_rows_are_drawn(browser, open_html):
    days = [str(date(1990, 1, 1) + timedelta(index * 7919 % 10_000)) for index in range(10_000)]
    page = open_html(render_page(*(create_log(days[index : index + 200]) for index in range(0, 10_000, 200))))
    assert page.get_texts(".count") == ["10,000 rows in 50 documents"]
    row = page.press_keys(Keys.TAB, Keys.DOWN, Keys.END)
    assert (row.text.split()[0], page.is_on_screen(row)) == (max(days), True)
    mark = page.press_keys(Keys.ENTER)
    assert (mark.text, page.is_on_screen(mark)) == (max(days), True)
    browser.execute_script("arguments[0].scrollTop = arguments[0].scrollHeight / 2", page.find(".rows"))
    WebDriverWait(browser, 60).until(lambda _: any(value[:4] == "2003" for value in page.get_texts(".value")))
    assert len(page.get_texts(".value")) < 400


def test_many_documents_are_shown_twenty_at_a_time(open_html):
    page = open_html(render_page(*(create_log([f"{2000 + index}-03-01"], f"{index}.txt") for index in range(45))))
    page.find_all(".pager button")[1].click()
    assert [heading.text for heading in page.find_all("section h2")[19:21]] == ["", "20.txt"]
    page.find("[name=search]").send_keys("2044", Keys.DOWN)
    assert page.is_on_screen(page.find("mark.linked"))
    assert page.get_texts(".pager span") == ["41–45 of 45 documents"]


def test_a_failed_document_is_counted_and_reachable(open_html):
    html = FORMATS["html"]
    sections = create_log(["2024-03-01"] * 100).render_html() + html.write_error("b.pdf", "It is <encrypted>.")
    page = open_html(html.header() + sections + html.footer())
    assert page.get_texts(".failures") == ["1 document not tagged"]
    page.find(".failures").click()
    assert page.is_on_screen(page.find(".failed .about"))
    assert page.get_texts(".failed .about") == ["Not tagged. It is <encrypted>."]


def test_a_page_without_mentions_shows_only_the_text(open_html):
    page = open_html(render_page(Document("a.txt", "No date."), Document("empty.txt", "")))
    assert (page.find(".timeline").is_displayed(), page.find(".text").text) == (False, "No date.")


def test_the_error_page_shows_both_sides_with_tooltips(open_html):
    page = open_html(render_error_page([(DOCUMENT, Document("a.txt", TEXT, timexes=DOCUMENT.timexes[1:]))]))
    gold, predicted = page.find_all(".text")
    assert (gold.rect["y"], page.get_texts("mark.wrong")) == (predicted.rect["y"], ["1999"])
    assert page.get_tooltip(page.press_keys(Keys.TAB)).startswith('"DATE 1999')


def test_the_page_follows_the_light_or_dark_setting(browser, open_html):
    view = open_html(render_page(DOCUMENT)).find(".cas-timex")
    backgrounds = []
    for scheme in ("dark", "light"):
        browser.execute_cdp_cmd(
            "Emulation.setEmulatedMedia", {"features": [{"name": "prefers-color-scheme", "value": scheme}]}
        )
        backgrounds.append(view.value_of_css_property("background-color"))
    assert backgrounds == ["rgba(22, 24, 29, 1)", "rgba(255, 255, 255, 1)"]


def test_markup_in_a_document_stays_text(open_html):
    markup = '"></mark></script><!--<script><img src=x>&amp;'
    fields = {"type": markup, "value": markup, "zone": markup, "rrule": markup, "interval": Interval("1999", "2000")}
    page = open_html(render_page(*[create_document(markup, (markup, markup, None, fields))] * 2))
    assert page.find_all("img") == []
    selectors = ("section h2", "mark", ".value", ".words", ".source", ".when .details", "option:last-child")
    assert [page.get_texts(selector)[0] for selector in selectors] == [markup] * len(selectors)


def test_each_result_in_a_notebook_has_its_own_timeline(open_html):
    page = open_html(NOTEBOOK_START + DOCUMENT._repr_html_() * 2)
    page.find("[name=from]").send_keys("1000")
    assert page.get_texts(".count") == ["1 row", "3 rows, 1 undated"]
    assert page.get_texts(".value") == ["1999", "BC0044", "1999", "P1D"]


def test_the_result_of_tag_is_a_list_that_displays_its_text():
    result = Pipeline([]).tag("a < b")
    assert (result, isinstance(result, list), repr(result)) == ([], True, "[]")
    assert "a &lt; b" in result._repr_html_()
