"""Every error that a caller can cause."""


class CutcardError(Exception):
    """The base of them all. The message is one line that names the cause."""


class UnreadableError(CutcardError, ValueError):
    """Text or a file that does not say what it should."""


class InvalidError(CutcardError, ValueError):
    """Input that reads well but cannot be: a repeated card, impossible rules, a limit passed."""


class IllegalActionError(CutcardError):
    """An action that this seat may not take now."""


class StorageError(CutcardError):
    """A file or the database could not be opened or written."""
