"""What hotdice keeps between visits, in SQLite in the data folder."""
