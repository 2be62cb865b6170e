"""A game in progress: seats, the source of chance, undo. It is handed its computer players."""
