"""The one exception that callers need to know."""

from counsel.language import Text


class CounselError(Exception):
    """A call or an input was refused. The message names the cause and is fit to show as it is."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text
