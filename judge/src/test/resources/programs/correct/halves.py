"""Used by the file beside it."""


def middle(low, high):
    return (low + high) // 2
