"""Items and their domain: reading, cleaning and inferring them."""

from nlg_refexp.catalog.catalog import Catalog
from nlg_refexp.catalog.domains import load_domain

__all__ = ["Catalog", "load_domain"]
