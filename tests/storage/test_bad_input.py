import pytest

from scripts.endurance import fuzz, oversized


@pytest.mark.slow
@pytest.mark.parametrize("reader", fuzz.READERS)
def test_mangled_input_is_read_rightly_or_refused_plainly(tmp_path, reader):
    outcome = fuzz.run(reader, tmp_path, 800)
    assert outcome.read and outcome.refused


@pytest.mark.slow
def test_input_past_the_limits_is_refused_under_a_memory_cap(tmp_path):
    assert [name for name, seconds in oversized.run(tmp_path).items() if seconds is None] == []
