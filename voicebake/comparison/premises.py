"""Two texts as the judge's model reads them: whole sentences, without social beats or markup."""

from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Kind


def premises(pair: Comparison) -> tuple[str, str]:
    base, candidate = (without_beats(side) for side in (pair.base, pair.candidate))
    if pair.subject.kind is Kind.BEHAVIOR:
        return f"The worker {base}.", f"The worker {candidate}."
    return base[:1].upper() + base[1:], candidate[:1].upper() + candidate[1:]


def without_beats(side: Side, but: str | None = None) -> str:
    text = side.text
    for match in sorted((match for match in side.social if match.label != but), key=lambda match: -match.indexes.start):
        start, stop = match.indexes.start, match.indexes.stop
        if start and side.words[start - 1].text == ",":
            # ", eh?" makes no question of a statement.
            is_tag = side.near(match.words[-1], 1) == "?" and match.label != "address"
            text = text[: side.words[start - 1].start] + "." * is_tag + text[match.words[-1].end + is_tag :]
        else:
            text = text[: match.words[0].start] + text[side.words[min(stop, len(side.words) - 1)].end :]
    # Square brackets would let a line spell one of the model's own tokens.
    return " ".join(text.replace("[", "(").replace("]", ")").split()) or side.text
