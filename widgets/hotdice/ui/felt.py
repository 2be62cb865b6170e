"""The Python side of `felt.js`."""

from hotdice.ui.component import View


def action(intent: str, label: str, detail: str = "", *, ready: bool = True) -> View:
    """A big button on the table."""
    return {"intent": intent, "label": label, "detail": detail, "ready": ready}
