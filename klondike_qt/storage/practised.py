"""The puzzles that were tried, by number, with the day on which a missed one comes back."""

from datetime import date

from .versioned_file import checked, checked_date

# None is for a puzzle that was solved without a slip or help.
Practised = dict[int, date | None]


def practised_to_json(practised: Practised) -> dict[str, str | None]:
    return {str(number): day.isoformat() if day else None for number, day in practised.items()}


def practised_from_json(data: object) -> Practised:
    """Raises ValueError unless it is sound."""
    return {
        int(number): None if day is None else checked_date(day)
        for number, day in checked(data, dict).items()
    }
