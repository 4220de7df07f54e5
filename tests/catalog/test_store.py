import gc

import pytest

from nlg_refexp import Catalog, RefexpError


def test_cells_that_clean_to_one_value_are_one_value():
    colors = ["Red", "red ", "n/a", "blue", None]
    catalog = Catalog({f"i{n}": {"type": "mug", "color": color} for n, color in enumerate(colors)})
    assert catalog.values_of("color") == ["red", "blue"]
    assert catalog.find([{"attribute": "color", "op": "=", "value": "red"}]) == ["i0", "i1"]
    assert catalog.find([{"attribute": "color", "op": "!=", "value": "red"}]) == ["i3"]


@pytest.mark.parametrize("size", [256, 257])
def test_every_name_and_price_finds_its_item(size):
    catalog = Catalog({f"i{n}": {"name": f"Mug {n}", "price": n / 2} for n in range(size)})
    for n in range(size):
        assert catalog.find([{"attribute": "name", "op": "=", "value": f"mug {n}"}]) == [f"i{n}"]
        assert catalog.find([{"attribute": "price", "op": "in", "value": [n / 2, -1]}]) == [f"i{n}"]


def test_the_garbage_collector_is_left_as_it_was():
    with pytest.raises(RefexpError):
        Catalog([1])
    assert gc.isenabled()
    gc.disable()
    try:
        Catalog({"a": {"type": "mug"}})
        assert not gc.isenabled()
    finally:
        gc.enable()
