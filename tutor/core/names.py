"""Who sits at the table when nobody has been named."""

OPPONENTS = ("Ana", "Boris", "Mia", "Eero", "Jelena", "Otto")
