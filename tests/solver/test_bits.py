import doctest

from klondike_qt.solver.core import bits


def test_the_worked_examples_hold():
    failed, attempted = doctest.testmod(bits)
    assert attempted and not failed
