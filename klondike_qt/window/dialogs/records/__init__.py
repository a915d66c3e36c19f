"""The windows that show the records: the totals, and the calendar of daily deals."""

from ...services import Services


def totals(services: Services) -> None:
    from .overview import RecordsDialog

    RecordsDialog(services)


def days(services: Services) -> None:
    from .calendar import Calendar

    Calendar(services)
