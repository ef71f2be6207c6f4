"""The one exception that callers need to know."""

from counsel.language import Text


class CounselError(Exception):
    """A call or an input was refused. The message names the cause and is fit to show as it is."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


class Halt(CounselError):
    """The review cannot go on here and now: the disk is full, say, or a model's key is wrong.

    Any other error inside an action is a result that the loop records and works around. This one reaches the caller.
    """
