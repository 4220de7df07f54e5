import pytest

from nlg_refexp import Catalog, Conversation


@pytest.fixture
def read(tmp_path):
    def catalog(text, name="items.csv", domain=None, **options):
        (tmp_path / name).write_bytes(text.encode())
        return Catalog(tmp_path / name, domain, **options)

    return catalog


@pytest.fixture
def said():
    """Each item's full description, by id."""
    return lambda catalog: {item: Conversation(catalog).describe(item, acts="confirm").text for item in catalog}
