"""Which items can be had, by the columns that shops keep for it."""

import pytest

from nlg_refexp import Catalog, RefexpError
from nlg_refexp.schema.domain import Domain
from nlg_refexp.storage import documents


@pytest.mark.parametrize(
    ("cells", "pieces"),
    [
        ({}, None),
        ({"stock": "3"}, 3),
        ({"stock": 1}, 1),
        ({"stock": 0}, 0),
        ({"stock": "-2"}, 0),
        ({"stock": ""}, None),
        ({"stock": "Sold out"}, 0),
        ({"qty": "0"}, 0),
        ({"rooms_left": 2}, 2),
        ({"units_sold": 0}, None),
        ({"low_stock_amount": 0}, None),
        ({"seats": 5}, None),
        ({"in_stock": False}, 0),
        ({"in_stock": "TRUE"}, None),
        ({"availability": "out_of_stock"}, 0),
        ({"availability": "https://schema.org/OutOfStock"}, 0),
        ({"availability": "Not available"}, 0),
        ({"availability": "preorder", "stock": 0}, None),
        ({"status": "Draft", "stock": 4}, 0),
        ({"status": "active", "stock": 4}, 4),
        ({"Published": "-1"}, 0),
        ({"Visibility in catalog": "hidden"}, 0),
        ({"discontinued": "yes"}, 0),
        ({"sold": 12}, None),
        ({"inventory_quantity": 0, "inventory_policy": "continue"}, None),
        ({"inventory_quantity": 0, "inventory_policy": "deny", "inventory_tracker": "shopify"}, 0),
        ({"inventory_quantity": 0, "inventory_policy": "deny", "inventory_tracker": ""}, None),
        ({"Stock": 0, "Backorders allowed?": "notify"}, None),
        ({"qty": 0, "manage_stock": 0, "use_config_manage_stock": 0}, None),
        ({"qty": 0, "manage_stock": 0, "use_config_manage_stock": 1}, 0),
    ],
)
def test_pieces_that_can_be_sold(cells, pieces):
    catalog = Catalog({"a": {"type": "lamp", **cells}})
    assert catalog.stock(catalog.typed["a"]) == pieces
    assert catalog.is_available(catalog.typed["a"]) == (pieces != 0)


def test_find_leaves_out_what_is_unavailable_only_if_asked():
    catalog = Catalog({"a": {"type": "lamp", "stock": 0}, "b": {"type": "lamp", "stock": 2}})
    lamps = [{"attribute": "type", "op": "=", "value": "lamp"}]
    assert (catalog.find(lamps), catalog.find(lamps, available=True)) == (["a", "b"], ["b"])


def domain(availability):
    attributes = {"stock": {"say": "never"}, "phase": {"say": "never"}}
    return documents.validate(Domain, {"name": "shop", "attributes": attributes, "availability": availability})


@pytest.mark.parametrize(
    ("availability", "found"), [(None, ["b"]), ({}, ["a", "b"]), ({"unavailable": {"phase": "Run out"}}, ["a"])]
)
def test_a_domain_may_have_its_own_rules(availability, found):
    items = {"a": {"stock": 0}, "b": {"stock": 1, "phase": "run-out"}}
    assert Catalog(items, domain(availability)).find([], available=True) == found


def test_rules_name_attributes_of_the_domain():
    with pytest.raises(RefexpError, match="'stok'; did you mean 'stock'"):
        domain({"stock": "stok"})


@pytest.mark.parametrize(("cells", "pieces"), [([5, 1, 0], [5, 1, 0]), ([1, 1, 0], [None, None, 0])])
def test_a_column_named_in_stock_may_hold_counts(cells, pieces):
    catalog = Catalog({f"mug{place}": {"type": "mug", "in_stock": cell} for place, cell in enumerate(cells)})
    assert [catalog.stock(item) for item in catalog] == pieces
