"""The fixed slice of Sova Transit that every contender generates, and the least work that it could take."""

import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from voicebake.engine.backend import Backend
from voicebake.engine.chat import ChatFormat
from voicebake.engine.interface import Request, Sampling
from voicebake.engine.scheduler import Evaluation
from voicebake.engine.slots import common_length
from voicebake.keys import draw
from voicebake.plan.order import prefix_order
from voicebake.system.package import starter_folder
from voicebake.voicing.recast import POLICY
from voicebake.workflows.project import Project

NPCS = ("torvek", "jessik", "harnel")
_BATCH_SIZES = (32, 64, 128, 256)
_PROMPT_TOKENS, _FULL_STEP, _FULL_STEPS = 400, 128, 5


@dataclass(frozen=True)
class Item:
    request: Request
    prompt: list[int]
    order: tuple[str, ...]


def items(model: Path) -> list[Item]:
    """In source order, with one take each, since a loop could share nothing among several."""
    project = Project(starter_folder())
    entries = [e for e in project.catalogue.entries(["sova-transit"]) if e.npc.id in NPCS and not e.passthrough]
    found = []
    with closing(Backend(model, threads=1, cells=256, slots=1, step_tokens=1)) as backend:
        chat = ChatFormat(backend)
        for index, entry in enumerate(entries):
            prompt = project.recipe.renderer.render(entry)
            sampling = Sampling(draw(entry.key) >> 1, project.config.generation.temperature)
            request = Request(
                index, prompt.turns, (sampling,), POLICY.token_cap(project.rulebook.compare(entry.subject, ""))
            )
            found.append(Item(request, chat.encode(prompt.turns)[0], prefix_order(entry)))
    return found


def in_prefix_order(work: list[Item]) -> list[Item]:
    return sorted(work, key=lambda item: item.order)


def distinct_prompt_tokens(work: list[Item]) -> int:
    """The size of the prompts' prefix tree."""
    prompts = sorted(item.prompt for item in work)
    return sum(
        len(prompt) - common_length(prompt, earlier) for earlier, prompt in zip([[], *prompts], prompts, strict=False)
    )


def best_token_rate(model: Path, adapter: Path, threads: int, tokens: list[int]) -> float:
    """The best of several batch sizes, from an empty context and without logits: nothing real runs faster."""
    rates = []
    with closing(Backend(model, threads=threads, cells=256, slots=1, step_tokens=max(_BATCH_SIZES))) as backend:
        backend.apply_adapter(adapter)
        for size in _BATCH_SIZES:
            backend.trim(0, 0)
            started = time.perf_counter()
            backend.decode(
                [Evaluation(0, position, tokens[position], position == size - 1) for position in range(size)]
            )
            rates.append(size / (time.perf_counter() - started))
    return max(rates)


def kernel_rate(model: Path, adapter: Path, threads: int) -> float:
    """Rows a second in full steps of one sequence behind a prompt."""
    rows = [Evaluation(0, position, position, False) for position in range(_PROMPT_TOKENS + _FULL_STEP)]
    rates = []
    with closing(Backend(model, threads=threads, cells=len(rows), slots=1, step_tokens=_PROMPT_TOKENS)) as backend:
        backend.apply_adapter(adapter)
        backend.decode(rows[:_PROMPT_TOKENS])
        for _ in range(_FULL_STEPS):
            started = time.perf_counter()
            backend.decode([*rows[_PROMPT_TOKENS:-1], rows[-1]._replace(wants_logits=True)])
            rates.append(_FULL_STEP / (time.perf_counter() - started))
            backend.trim(0, _PROMPT_TOKENS)
    return median(rates)
