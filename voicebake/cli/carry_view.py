"""What `carry` prints."""

from collections.abc import Iterator

from voicebake.language.text import counted
from voicebake.plan.secrets import Secrets
from voicebake.review.ledger.records import Record
from voicebake.review.rekeying.carry import CarryPlan, Obstacle


def carry_report(plan: CarryPlan, secrets: Secrets, *, dry_run: bool) -> Iterator[str]:
    def described(record: Record, destination: str = "") -> str:
        place = f"{record.key[:8]} {record.zone}/{record.npc}" + (f" ({record.tell})" if record.tell else "")
        return f"  {place}{destination}, {record.decision} by {record.signer}: {secrets.shown(record.base)}"

    yield f"{'Would carry' if dry_run else 'Carried'} {counted(len(plan.moves), 'decision')}."
    yield from (described(record, f" -> {entry.label}") for record, entry in plan.moves)
    if plan.left:
        yield f"Not carried: {counted(sum(map(len, plan.left.values())), 'decision')}."
    for obstacle in filter(plan.left.__contains__, Obstacle):
        yield f"{obstacle}:"
        yield from map(described, plan.left[obstacle])
    if plan.moves and not dry_run:
        yield "Commit reviews/ to share them."
