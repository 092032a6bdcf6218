"""Compare records of teeth.json across releases."""


def assert_holds(now, stored, where=""):
    """Every stored value is as it was. Later releases add fields."""
    if isinstance(stored, dict):
        for name in stored.keys() - {"files"}:
            assert_holds(now[name], stored[name], f"{where}.{name}")
    elif isinstance(stored, list):
        assert len(now) == len(stored), where
        for index, pair in enumerate(zip(now, stored, strict=True)):
            assert_holds(*pair, f"{where}[{index}]")
    else:
        assert now == stored, where
