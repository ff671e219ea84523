"""The sums behind the strength table."""

from benchmarks.strength import judge_mean, judge_share


def test_a_share_has_wilsons_interval():
    # 70 of 100: (0.7 + 0.0192 ± 1.96 × √(0.0021 + 0.000096)) / 1.0384.
    assert judge_share(0.7, [1] * 70 + [0] * 30) == ("70.0%", True, "60.4% to 78.1%")
    assert judge_share(0.9, [0] * 10) == ("0.0%", False, "0.0% to 27.8%")


def test_a_mean_has_a_normal_interval():
    # The deviation is 10, so the mean's is 10 / √3.
    assert judge_mean(120, [100, 110, 120]) == ("110.0", False, "98.7 to 121.3")
    assert judge_mean(120, [120]) == ("120.0", True, "–")
