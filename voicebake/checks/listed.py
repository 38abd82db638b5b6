"""Every check, gathered from the modules that declare them."""

from voicebake.checks import (
    ambient,
    attachment,
    entity,
    epistemic,
    form,
    grammar,
    lore,
    markup,
    meaning,
    negation,
    numbers,
    register,
    signals,
    speech_acts,
    tell,
)
from voicebake.checks.check import Check, Finder

_MODULES = (
    epistemic,
    negation,
    markup,
    entity,
    numbers,
    ambient,
    meaning,
    attachment,
    speech_acts,
    lore,
    register,
    tell,
    form,
    grammar,
    signals,
)
_DECLARED = [value for module in _MODULES for value in vars(module).values()]

CHECKS = {value.code: value for value in _DECLARED if isinstance(value, Check)}
FINDERS = tuple(dict.fromkeys(value for value in _DECLARED if isinstance(value, Finder)))
