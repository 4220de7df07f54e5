"""Self-contained HTML pages: no script, no request, and all corpus text escaped."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from nlg_refexp.reports.tables import cell
from nlg_refexp.storage import files
from nlg_refexp.storage.outputs import Output, check_outputs


def write_page(path: Path, template: str, **content: Any) -> None:
    """`template` is a file in templates/ that extends base.html."""
    check_outputs([Output(path, "report page")])
    environment = Environment(
        loader=PackageLoader("nlg_refexp.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["cell"] = cell
    files.write_text(path, environment.get_template(template).render(**content))
