from tests.library.conftest import _installed, host, stocked

__all__ = ["_installed", "host", "stocked"]
