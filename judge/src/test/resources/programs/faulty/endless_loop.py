"""Never moves."""

while True:
    pass
