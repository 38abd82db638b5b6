"""The process that holds the model. Apart from the server, it can be frozen or lost without delaying an answer.

It reads pickles from the server that started it: its set-up, then one entry after another.
"""

import os
import pickle
import sys
import threading
from base64 import b64decode
from dataclasses import replace
from queue import Queue
from typing import BinaryIO, Literal, NamedTuple

from voicebake.domain import Entry
from voicebake.engine.factory import Capacity, EngineOptions, open_engine
from voicebake.errors import MachineError, VoicebakeError
from voicebake.guards.guards import Guards
from voicebake.models.adapters import applied, with_adapter
from voicebake.models.judge import SHIPPED_JUDGE, Judge
from voicebake.models.presets import Adapter, Model, model_folder, resolve_model
from voicebake.pack.bundle import Bundle
from voicebake.runtime.settings import Settings
from voicebake.runtime.streams import make_stderr_optional, take_standard_streams
from voicebake.system import cpu, memory
from voicebake.system.files import write_atomically
from voicebake.voicing.strategy import Task
from voicebake.voicing.voicer import Voicer

_CAPACITY = Capacity(cells=2048, slots=32, step_tokens=64)
_LOWEST_PRIORITY = 19
# Beside the weights: the context, the entailment model and the interpreter.
_OVERHEAD_BYTES = 900 << 20


class Message(NamedTuple):
    kind: Literal["ready", "line", "failed"]
    key: str = ""
    text: str | None = None


def _note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _model_for(bundle: Bundle, name: str) -> Model:
    """The model to run. Without the judge it has no adapter, whose takes may swap words about."""
    model, packed = resolve_model(name), bundle.adapter
    if not bundle.checks.entailment:
        return model
    if packed and packed.base64 and model.name == bundle.model.lower():
        path = model_folder() / f"{packed.name}.lora.gguf"
        if not path.exists():
            write_atomically(path, b64decode(packed.base64))
        return applied(Adapter(packed.name, path), model)
    return with_adapter(model, bundle.profile, None)


def _open(bundle: Bundle, tell_behaviors: list[str], settings: Settings) -> Voicer:
    options = EngineOptions(threads=settings.threads, gpu_layers=settings.gpu_layers)
    model = _model_for(bundle, settings.model or bundle.model)
    absent = [model.name] * (not model.path.exists())
    absent += ["entailment"] * (bundle.checks.entailment and not SHIPPED_JUDGE.folder.exists())
    if absent and not settings.download:
        raise MachineError(f"a model is missing; pass --download, or run `voicebake models pull {' '.join(absent)}`")
    weights = model.preset.gigabytes * 1e9 if model.preset else model.path.stat().st_size
    needed, free = weights + _OVERHEAD_BYTES + (settings.reserve_mb << 20), memory.available_bytes()
    if free < needed:
        raise MachineError(f"too little memory: {needed / 1e9:.1f} GB is needed and {free / 1e9:.1f} GB is free")
    judge = Judge(SHIPPED_JUDGE, settings.threads, _note) if bundle.checks.entailment else None
    recipe = bundle.recipe(judge.identity if judge else None, tell_behaviors)
    strategy = recipe.strategy(model.identity)
    strategy = replace(strategy, policy=strategy.policy.unreviewed())
    return Voicer(open_engine(model, options, _note, None, _CAPACITY), Guards(recipe.rulebook, judge), strategy)


def _listen(source: BinaryIO, inbox: "Queue[Entry]") -> None:
    try:
        while True:
            inbox.put(pickle.load(source))
    finally:
        os._exit(0)


def main() -> None:
    cpu.lower_priority(_LOWEST_PRIORITY)
    make_stderr_optional()
    incoming, channel = take_standard_streams()
    (bundle, tell_behaviors), settings = pickle.load(incoming)
    inbox: Queue[Entry] = Queue()
    threading.Thread(target=_listen, args=(incoming, inbox), daemon=True).start()

    def send(message: Message) -> None:
        channel.write(pickle.dumps(tuple(message)))
        channel.flush()

    try:
        voicer = _open(Bundle.model_validate(bundle), tell_behaviors, settings)
        send(Message("ready"))
        while True:
            while not voicer.in_flight or not inbox.empty():
                entry = inbox.get()
                try:
                    voicer.add(Task(entry))
                except VoicebakeError:
                    send(Message("line", entry.key))
            for outcome in voicer.step():
                send(Message("line", outcome.task.entry.key, outcome.voicing.text if outcome.voicing else None))
    except BrokenPipeError:
        pass
    except (VoicebakeError, OSError, MemoryError) as error:
        send(Message("failed", text=str(error) or "out of memory"))
    except Exception:
        sys.excepthook(*sys.exc_info())
    # The listener holds its stream's lock, which an orderly shutdown would wait for.
    os._exit(1)


if __name__ == "__main__":
    main()
