"""Every error that a caller can cause."""


class CutcardError(Exception):
    """The base class of them all. The message is one line that names the cause."""


class UnreadableError(CutcardError, ValueError):
    """Text or a file that could not be understood."""


class InvalidError(CutcardError, ValueError):
    """Input that was understood but is impossible or past a limit, such as a repeated card."""


class SheetChoiceError(InvalidError):
    """A workbook in which the sheet to read must be named."""


class IllegalActionError(CutcardError):
    """An action that this seat may not take now."""


class StorageError(CutcardError):
    """A file or the database could not be opened or written."""


class MissingExtraError(CutcardError, ImportError):
    """A part of cutcard that needs an optional package which is not installed."""
