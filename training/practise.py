"""Writes takes for a blind reading: python -m training.practise [--model NAME] ROUND.

They come from the adapter of the stage before, on written bases that it has not seen. It wants a GPU.
"""

import argparse
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from multiprocessing import get_context

import torch

from training import corpus, rounds
from training.build_adapter import STAGES, trainer_after, written_pairs
from voicebake.domain import Rule, errors_in
from voicebake.language.text import wording
from voicebake.tuning.lessons import Conversation
from voicebake.tuning.trainer import Trainer

_TEMPERATURES = (0.3, 0.7, 0.8, 0.9, 1.0, 1.0)
_LINES_AT_ONCE, _LONGEST = 48, 64
# A take that the account doubts is read too, since the judge and the lexicon learn from those.
_MOST_ACCOUNTED, _MOST_DOUBTED = 4, 1

Take = tuple[str, float]  # with its surprise

_project = cache(corpus.project)


@torch.no_grad()  # type: ignore[untyped-decorator]
def sample(trainer: Trainer, prompts: Sequence[Conversation]) -> Iterator[list[Take]]:
    network, count, end = trainer.network, len(_TEMPERATURES), trainer.network.config.eos_token_id
    rows = [torch.tensor(trainer.chat.encode(prompt)[0]) for prompt in prompts]
    tokens = torch.nn.utils.rnn.pad_sequence(rows, True, -1, "left").to(trainer.device)
    mask, tokens = tokens >= 0, tokens.clamp(min=0)
    with trainer.autocast():
        past = network.model(tokens[:, :-1], mask[:, :-1]).past_key_values
    past.batch_repeat_interleave(count)
    mask, last = mask.repeat_interleave(count, 0), tokens[:, -1:].repeat_interleave(count, 0)
    warmth = torch.tensor(_TEMPERATURES * len(prompts), device=trainer.device)[:, None]
    written, losses, is_open = list[torch.Tensor](), [], mask[:, -1:]
    while len(written) < _LONGEST and is_open.any():
        with trainer.autocast():
            logits = network(last, mask, past_key_values=past).logits[:, -1].float()
        last = torch.multinomial((logits / warmth).softmax(-1), 1)
        written.append(last)
        losses.append(-logits.log_softmax(-1).gather(1, last) * is_open)
        is_open, mask = is_open & (last != end), torch.cat([mask, mask[:, -1:]], 1)
    takes = [
        (trainer.text_of(row[: row.index(end)]).strip(), loss / (row.index(end) + 1)) if end in row else ("", 0.0)
        for row, loss in zip(torch.cat(written, 1).tolist(), torch.cat(losses, 1).sum(1).tolist(), strict=True)
    ]
    return (takes[start : start + count] for start in range(0, len(takes), count))


def worth_reading(line: rounds.Row, takes: Sequence[Take]) -> list[rounds.Row]:
    subject, kept = corpus.entry_of(line).subject, []
    for text, surprise in {wording(text): (text, loss) for text, loss in takes if text.isprintable()}.values():
        if not errors_in(findings := _project().rulebook.judge(subject, text)):
            is_accounted = all(finding.rule is not Rule.MEANING for finding in findings)
            kept.append(line | {"take": text, "surprise": f"{surprise:.3f}", "accounted": str(int(is_accounted))})
    return [
        take
        for flag, most in (("1", _MOST_ACCOUNTED), ("0", _MOST_DOUBTED))
        for take in islice((take for take in kept if take["accounted"] == flag), most)
    ]


def main(name: str | None, number: int) -> None:
    seen = written_pairs(range(STAGES[number - 1].share))
    entries = [lesson.entry for lesson in written_pairs(range(STAGES[number - 1].share, STAGES[number].share))]
    entries.sort(key=lambda entry: len(entry.line.text))
    prompts = [rounds.prompt_of(entry, seen, _project().renderer) for entry in entries]
    trainer, takes = trainer_after(number - 1, name), list[list[Take]]()
    for start in range(0, len(prompts), _LINES_AT_ONCE):
        takes += sample(trainer, prompts[start : start + _LINES_AT_ONCE])
    with get_context("fork").Pool() as pool:
        lines = pool.starmap(worth_reading, zip(map(corpus.row_of, entries), takes, strict=True))
    corpus.write_rows(corpus.BUILD / f"round-{number}.tsv", [take for line in lines for take in line])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model")
    parser.add_argument("round", type=int)
    options = parser.parse_args()
    main(options.model, options.round)
