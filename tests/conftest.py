from hypothesis import HealthCheck, settings

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "tutor",
    derandomize=True,
    max_examples=50,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("tutor")


def pytest_terminal_summary(terminalreporter):
    """Skipped browser tests must not pass for passed ones."""
    skipped = [r for r in terminalreporter.stats.get("skipped", ()) if "NO BROWSER" in str(r.longrepr)]
    if skipped:
        terminalreporter.section(f"NO BROWSER: {len(skipped)} tests WERE NOT RUN", "!", red=True, bold=True)
