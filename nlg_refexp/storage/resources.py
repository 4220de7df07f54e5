"""Where the built-in domains and models are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries both folders inside the package; in a checkout they sit beside it.
_ROOT = _PACKAGE if (_PACKAGE / "domain").is_dir() else _PACKAGE.parent

DOMAINS = _ROOT / "domain"
LANGUAGE = DOMAINS / "language"
MODELS = _ROOT / "models"
SAMPLE_CATALOG = DOMAINS / "catalogs" / "furniture.csv"
