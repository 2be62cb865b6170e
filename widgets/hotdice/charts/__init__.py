"""matplotlib figures, drawn as SVG with a text alternative."""
