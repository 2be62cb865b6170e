def row(what, ours, limit, unit, peer="budget"):
    """One line of the results table."""
    figures = (f"{value:,.{2 if value < 10 else 0}f} {unit}" for value in (ours, limit))
    return "| {} | {} | {} ({}) | {} |".format(
        what, *figures, peer, "yes" if ours <= limit else "no"
    )
