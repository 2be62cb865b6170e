import pytest


# At the top, so that it also covers the examples in the README and the docs.
@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """No test touches the user's own saved games."""
    monkeypatch.setenv("HOTDICE_DATA", str(tmp_path / "data"))
    return tmp_path / "data"
