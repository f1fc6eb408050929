from contextlib import contextmanager
from pathlib import Path

import pytest
import stonewise


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[2]


@pytest.fixture
def refused():
    @contextmanager
    def check(reason, text=None):
        with pytest.raises(stonewise.Error, match=text) as caught:
            yield
        assert caught.value.reason == reason

    return check
