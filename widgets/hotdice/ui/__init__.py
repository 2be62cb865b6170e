"""What all widgets share: the base classes, forms, dice and the theme."""
