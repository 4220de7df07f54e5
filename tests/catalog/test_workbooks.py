"""What a workbook shows is what is read, and a damaged or outsized one is refused by name."""

import io
import os
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlg_refexp import Catalog, Conversation, RefexpError
from nlg_refexp.schema import limits

fuzz = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", "100")))
OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"


def xlsx(rows, formats=None, **cells):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for address, value in cells.items():
        book.active[address] = value
    for address, code in (formats or {}).items():
        book.active[address].number_format = code
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as book:
        for name, data in parts.items():
            book.writestr(zipfile.ZipInfo(name), data)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as book:
        return {name: book.read(name) for name in book.namelist() if not name.startswith("docProps")}


def text_cells(*texts):
    return "".join(
        f'<table:table-cell office:value-type="string"><text:p>{t}</text:p></table:table-cell>' for t in texts
    )


def ods(more=""):
    price = 'office:value-type="currency" office:currency="EUR" office:value="80.5" table:number-rows-spanned="2"'
    rows = [
        text_cells("id", "type", "price"),
        text_cells("a", "rug") + f"<table:table-cell {price}/>",
        text_cells("b", "lamp") + "<table:covered-table-cell/>",
    ]
    spaces = " ".join(f'xmlns:{name}="{OPEN_DOCUMENT}:{name}:1.0"' for name in ("office", "table", "text"))
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows) + more
    content = f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="S">{table}'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": content + "</table:table></office:spreadsheet></office:body></office:document-content>",
        }
    )


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workbooks")

    def read(data, suffix=".xlsx", **options):
        (path := folder / f"items{suffix}").write_bytes(data)
        return Catalog(path, **options)

    return read


def price_of(catalog, item="a"):
    return Conversation(catalog).say("{item.price}", item=item).text


def rug(price, code):
    return xlsx([["id", "type", "price"], ["a", "rug", price]], {"C2": code})


@pytest.mark.parametrize(
    ("price", "code", "said"),
    [
        (1200, '"£"#,##0.00', "£1,200"),
        (1200.5, "#,##0.00\\ [$€-407];[Red]\\-#,##0.00\\ [$€-407]", "€1,200.50"),
        (80, '_-"£"* #,##0.00_-;\\-"£"* #,##0.00_-;_-"£"* "-"??_-;_-@_-', "£80"),
        (80, "[$EUR]\\ #,##0", "€80"),
        (80, '"€"0" per night"', "€80 a night"),
        (0.1 + 0.2, "$0.00", "$0.30"),
        (250 / 3, "$0.00", "$83.33"),
        (1.125, '"€"0.000', "€1.125"),
        (450_000, '"£"#,##0,"k"', "£450,000"),
        (80, "#,##0.00", "80"),
        (80, "[$-409]0", "80"),
    ],
)
def test_a_price_is_in_the_currency_that_its_format_shows(load, price, code, said):
    assert price_of(load(rug(price, code))) == said


def test_a_format_outranks_the_default_currency(load):
    assert price_of(load(rug(80, '"£"0'), currency="USD")) == "£80"


def test_formats_give_what_the_same_sheet_gives_as_csv(load):
    rows = [["id", "type", "abv", "weight", "price"], [7, "beer", 0.055, 1.5, 3]]
    book = load(xlsx(rows, {"C2": "0.0%", "D2": '0.0" kg"', "E2": '"£"0.00'}))
    assert dict(book) == dict(load("id,type,abv,weight,price\n7,beer,5.5%,1.5 kg,£3.00".encode(), ".csv"))


def test_an_open_document_has_currencies_and_merged_cells(load):
    blank_rest = '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    catalog = load(ods(blank_rest), ".ods")
    assert [price_of(catalog, item) for item in "ab"] == ["€80.50", "€80.50"]


def test_a_stray_cell_far_away_is_refused_before_it_takes_the_memory(load):
    with pytest.raises(RefexpError, match=r"items\.xlsx: more than the limit of 20,000,000 cells"):
        load(xlsx([["id", "type"], ["a", "rug"]], XFD1048576="x"))
    cell = '<table:table-cell table:number-columns-repeated="16000" office:value-type="float" office:value="1"/>'
    with pytest.raises(RefexpError, match=r"items\.ods: more than the limit of 20,000,000 cells"):
        load(ods(f'<table:table-row table:number-rows-repeated="1000000">{cell}</table:table-row>'), ".ods")


def test_a_far_cell_that_is_only_formatted_does_not_count(load):
    assert list(load(xlsx([["id", "type"], ["a", "rug"]], {"XFD1048576": "0%"}))) == ["a"]


def test_the_size_once_unzipped_is_limited(load, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_BYTES", 2**20)
    with pytest.raises(RefexpError, match="once unzipped, than the limit of 1 MiB"):
        load(zipped(unzipped(rug(1, "0")) | {"xl/sharedStrings.xml": " " * 2**20}))


SAMPLES = {
    ".xlsx": unzipped(xlsx([["id", "type", "price", "date"], ["a", "rug", 5, 46000]], {"C2": '"£"0', "D2": "d/m/yy"})),
    ".ods": unzipped(ods()),
}
SCRAPS = st.sampled_from([b"", b"0", b"9", b"-1", b"99999999999", b"1e999", b"nan", b"ZZZZ", b'"', b"<", b"/", b"&"])


def spliced(draw, data, places):
    at = places[draw(st.integers(0, 100_000)) % len(places)]
    return data[:at] + draw(SCRAPS | st.binary(max_size=2)) + data[at + draw(st.integers(0, 3)) :]


@st.composite
def damaged(draw):
    suffix = draw(st.sampled_from(list(SAMPLES)))
    parts = SAMPLES[suffix]
    if draw(st.integers(0, 4)) == 0:
        data = zipped(parts)
        return spliced(draw, data, range(len(data))), suffix
    name = draw(st.sampled_from([name for name in parts if "theme" not in name]))
    values = [at + 1 for at, byte in enumerate(parts[name]) if byte in b'">']  # where damage leaves valid XML
    return zipped(parts | {name: spliced(draw, parts[name], values or [0])}), suffix


@settings(fuzz, max_examples=3 * fuzz.max_examples)
@given(damaged())
def test_a_damaged_workbook_is_read_or_refused_by_name(load, file):
    try:
        catalog = load(*file)
    except RefexpError as error:
        assert f"items{file[1]}" in str(error)
        assert len(str(error)) < 1000
    else:
        assert all(Conversation(catalog).describe(item).text for item in catalog)


@fuzz
@given(st.floats(-1e20, 1e20), st.text('#0,.;"\\[]$€%_* -{}kg', min_size=1, max_size=10))
def test_no_number_format_changes_an_amount(load, price, code):
    try:
        plain, formatted = (load(rug(price, each)) for each in ("0", code))
    except RefexpError as error:
        assert "items.xlsx" in str(error)
    else:
        amounts = [Conversation(catalog).item("a").get("price") for catalog in (plain, formatted)]
        assert amounts[1] is None or amounts[1] == pytest.approx(amounts[0], abs=0.01)
