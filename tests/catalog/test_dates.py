"""Dates as spreadsheets save them are read wherever the column leaves no doubt."""

import pytest


def table(*dates):
    return "id;type;date\n" + "".join(f"{item};tour;{day}\n" for item, day in zip("abc", dates, strict=False))


@pytest.mark.parametrize(
    "dates",
    [
        ("04/03/2027", "14/03/2027"),
        ("3/4/2027", "3/14/2027"),
        ("04.03.2027", "14.03.2027"),
        ("4 Mar 2027", "14th March 2027"),
        ("Mar 4, 2027", "March 14, 2027"),
        ("04-Mar-2027", "14-Mar-2027"),
    ],
)
def test_a_column_that_shows_its_order_is_read_as_dates(read, dates):
    catalog = read(table(*dates, ""))
    assert dict(catalog) == dict(read(table("2027-03-04", "2027-03-14", "")))
    assert catalog.find([{"attribute": "date", "op": ">", "value": "2027-03-10"}]) == ["b"]


def test_a_time_of_day_is_kept(read):
    assert dict(read(table("3/14/2027 7:30 PM", "3/4/2027 9:00"))) == dict(
        read(table("2027-03-14T19:30", "2027-03-04T09:00"))
    )


@pytest.mark.parametrize("dates", [("04/03/2027", "05/03/2027"), ("14/03/2027", "03/15/2027")])
def test_a_column_in_doubt_is_said_as_typed_and_reported(read, said, dates):
    catalog = read(table(*dates))
    assert said(catalog)["a"] == f"a tour on {dates[0]}"
    assert [note.place for note in catalog.notes if note.kind == "doubtful"] == ["column date"]


def test_a_sale_ends_on_such_a_date(read):
    assert read("id,type,price,sale price,date sale price ends\na,rug,9,5,31/01/2001\n")["a"]["price"] == 9
