from tests.ui.prep.preparer import user

__all__ = ["user"]
