"""A report as one HTML file that needs nothing else."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from ragguard.evaluation.summary import Report
from ragguard.evaluation.table import caption, table


def page(report: Report) -> str:
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    header, *rows = table(report)
    template = environment.get_template("page.html.jinja")
    return template.render(report=report, caption=caption(report), header=header, rows=rows)
