"""Traits that stand for a screen's attributes. The screen checks a value before any observer hears of it."""

from typing import Any

import traitlets

from tutor.core.errors import NotationError, TutorError


class RefusedValue(NotationError, traitlets.TraitError):
    """Both the tutor's error and the one that ipywidgets' own controls raise."""


class Mirrored(traitlets.TraitType[Any, Any]):
    """It takes whatever the keyword of its name takes, and holds what the screen made of that."""

    def get(self, obj: Any, cls: Any = None) -> Any:
        return obj._screen_value(self.name)

    def set(self, obj: Any, value: Any) -> None:
        try:
            if self.name in obj._trait_validators:  # a subclass's own, which may refuse or change the value
                value = self._cross_validate(obj, obj._as_it_would_be_held(self.name, value))
            obj._put_on_screen(self.name, value)
        except TutorError as error:
            refused = RefusedValue(error.code, **error.values)
            raise refused.at(key=str(self.name)).at(**error.place) from None
        obj._reflect()

    def reflect(self, obj: Any) -> None:
        """Tell the observers, if the screen's value has changed."""
        super().set(obj, self.get(obj))


class Int(Mirrored, traitlets.Int[Any, Any]):
    pass


class Bool(Mirrored, traitlets.Bool[Any, Any]):
    pass


class Unicode(Mirrored, traitlets.Unicode[Any, Any]):
    pass


class Instance(Mirrored, traitlets.Instance[Any]):
    pass
