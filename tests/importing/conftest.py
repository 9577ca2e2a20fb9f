import pytest

from importing.tables import Importer


@pytest.fixture
def importer(tmp_path):
    return Importer(tmp_path)
