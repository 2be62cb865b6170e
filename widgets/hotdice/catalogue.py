"""The notebooks that hotdice offers, read from their own metadata."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from IPython.display import Markdown

START = "start.ipynb"


@dataclass(frozen=True)
class Entry:
    """A notebook's `hotdice` metadata, and its path below the notebooks folder."""

    path: str
    title: str
    summary: str
    action: str
    section: str
    order: int
    shows_code: bool = False


def notebooks_folder() -> Path:
    package = Path(__file__).resolve().parent
    shipped = package / "notebooks"
    # An editable install has no copy inside the package.
    return shipped if shipped.is_dir() else package.parents[1] / "notebooks"


def notebook_paths() -> list[str]:
    folder = notebooks_folder()
    paths = (path.relative_to(folder) for path in folder.rglob("*.ipynb"))
    return sorted(path.as_posix() for path in paths if ".ipynb_checkpoints" not in path.parts)


def sections() -> dict[str, list[Entry]]:
    entries = []
    for path in notebook_paths():
        metadata = json.loads((notebooks_folder() / path).read_bytes())["metadata"]
        if "hotdice" in metadata:
            entries.append(Entry(path, metadata["title"], **metadata["hotdice"]))
    grouped: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: entry.order):
        grouped.setdefault(entry.section, []).append(entry)
    return grouped


def start() -> "Markdown":
    """Links to every notebook. It is Markdown because JupyterLab opens those links as tabs."""
    from IPython.display import Markdown

    lines = []
    for section, entries in sections().items():
        lines.append(f"## {section}")
        lines += [f"**[{entry.action}]({entry.path})**: {entry.summary}" for entry in entries]
    return Markdown("\n\n".join(lines))
