"""The error that users can fix themselves."""


class InputError(Exception):
    """Bad input. The message is one line that names the file and the place."""
