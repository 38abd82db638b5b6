"""Which errors an override may waive, and which it did."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from voicebake.checks.form import MARKUP
from voicebake.checks.markup import PLACEHOLDER
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Finding
from voicebake.language import markup
from voicebake.language.markup import Role, Scope, Token
from voicebake.language.text import straighten
from voicebake.review.ledger.records import Waiver

# A new "♪" or line break is a writer's choice. These characters mean something to some engine.
_ENGINE_SYMBOL = re.compile(r"[{}<>\[\]\\%$*_|#^~`@&]")


def waiver_of(pair: Comparison, finding: Finding) -> Waiver:
    side, start, end = finding.span
    text = pair.base.text if side == "base" else pair.candidate.text
    return Waiver(finding.code, finding.message, "" if text[start:end] == text else text[start:end])


def unwaived(pair: Comparison, errors: Sequence[Finding], waivers: Sequence[Waiver] | None) -> tuple[Finding, ...]:
    """The errors that still stop the text. `None` waives all that can be waived."""
    final = unwaivable(pair, errors)
    return tuple(
        error
        for error in errors
        if error in final or (waivers is not None and not any(map(waiver_of(pair, error).is_like, waivers)))
    )


def unwaivable(pair: Comparison, errors: Sequence[Finding]) -> list[Finding]:
    """The errors about markup, if the text has markup that its base lacks or that is broken."""
    about_markup = [error for error in errors if error.code in (PLACEHOLDER.code, MARKUP.code)]
    return about_markup if about_markup and _is_broken(pair) else []


def _is_broken(pair: Comparison) -> bool:
    """A whole placeholder or a whole pair of tags may be left out or moved, unless the engine fills it by position."""
    before, after = _tokens(pair.base), _tokens(pair.candidate)
    known = {token.raw for token in before}
    if any(token.raw not in known and (len(token.raw) > 1 or _ENGINE_SYMBOL.match(token.raw)) for token in after):
        return True
    were_closed, are_closed = _closed(before), _closed(after)
    paired = {token.raw for scope in were_closed for token in scope}
    return (
        _positional(before) != _positional(after)
        or bool(_loose(after, are_closed, paired) - _loose(before, were_closed, paired))
        or _overlaps(are_closed) > _overlaps(were_closed)
    )


def _tokens(side: Side) -> list[Token]:
    placeholders = [Token(word.raw, word.start, word.end) for word in side.words if word.kind == "placeholder"]
    symbols = markup.symbols_in(markup.blanked(straighten(side.text), (token[1:] for token in placeholders)))
    return sorted([*placeholders, *symbols], key=lambda token: token.start)


def _closed(tokens: Sequence[Token]) -> list[Scope]:
    return [scope for scope in markup.scopes_in(tokens, 0) if scope.closer.raw]


def _positional(tokens: Sequence[Token]) -> list[str]:
    return [token.raw for token in tokens if markup.role_of(token.raw) is Role.POSITIONAL]


def _loose(tokens: Sequence[Token], closed: Sequence[Scope], paired: set[str]) -> Counter[str]:
    """Halves of a pair of tags that stand alone."""
    matched = {token for scope in closed for token in scope}
    return Counter(token.raw for token in tokens if token.raw in paired and token not in matched)


def _overlaps(scopes: Sequence[Scope]) -> int:
    return sum(inner.opener.start < outer.closer.start < inner.closer.start for outer, inner in combinations(scopes, 2))
