from datetime import date

from klondike_qt.storage.records import Records


def test_streaks_are_not_broken_by_the_game_in_play():
    records = Records("wwwlwhl")
    assert (records.played, records.won, records.helped) == (7, 5, 1)
    assert (records.streaks(None), records.streaks(6)) == ((0, 3), (2, 3))


def test_bests_come_from_first_unaided_wins():
    records = Records("lll").win(0, False, (300, 120)).win(1, False, (200, 150))
    records = records.win(2, True, (1, 1)).win(0, False, (1, 1))
    assert records == Records("wwh", 200, 120)


def test_a_day_counts_once_and_its_streak_waits_for_today():
    records = Records()
    for day in (1, 3, 4, 4):
        records, entry = records.begin(date(2026, 3, day))
        records = records.win(entry, False, None)
    assert records.played == 3
    assert [records.daily_streak(date(2026, 3, day)) for day in (4, 5, 6)] == [2, 2, 0]
