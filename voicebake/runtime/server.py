"""The protocol's two ends: JSON Lines in on stdin, and nothing but JSON Lines out on stdout."""

import gc
import json
import math
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, BinaryIO

from pydantic import ValidationError

from voicebake import limits
from voicebake.errors import InputError, VoicebakeError, suggest
from voicebake.language.text import json_line
from voicebake.pack.bundle import Bundle
from voicebake.pack.format import FORMAT
from voicebake.pack.reader import Pack
from voicebake.runtime import requests
from voicebake.runtime.service import Reply, Service
from voicebake.runtime.settings import Settings
from voicebake.runtime.store import RuntimeStore
from voicebake.runtime.streams import take_standard_streams
from voicebake.runtime.supervisor import Supervisor
from voicebake.sources.fields import Schema
from voicebake.sources.validation import describe_all
from voicebake.system.sqlite_files import Damaged

_OPERATIONS: dict[str, tuple[type[Schema], Callable[[Service, Any], Reply]]] = {
    "get": (requests.Get, Service.get),
    "enqueue": (requests.Enqueue, Service.enqueue),
    "prioritize": (requests.Prioritize, Service.prioritize),
    "cancel": (requests.Cancel, Service.cancel),
    "pause": (requests.Bare, Service.pause),
    "resume": (requests.Bare, Service.resume),
    "status": (requests.Bare, Service.status),
}


def serve(pack_path: Path, cache: Path, settings: Settings, notify: Callable[[str], None]) -> None:
    incoming, channel = take_standard_streams()
    writing = threading.Lock()

    def send(message: Reply) -> None:
        if message.get("event") == "voicing_off":
            notify(f"Serving the pack and base text only: {message['reason']}")
        # If the game has gone, stdin closes next.
        with writing, suppress(BrokenPipeError):
            channel.write(f"{json_line(message)}\n".encode())
            channel.flush()

    with ExitStack() as stack:
        pack = stack.enter_context(Pack(pack_path))
        fields = pack.bundle()
        try:
            bundle = Bundle.model_validate(fields)
        except ValidationError as error:
            raise Damaged(pack_path, FORMAT, describe_all(error, Bundle)) from error
        made_by = f"{settings.model or bundle.model} with pack {pack.manifest['digest']}"
        rules = fields, pack.every_tell_behavior()
        supervisor = stack.enter_context(closing(Supervisor(settings, rules, cache, made_by, send)))
        store = None
        try:
            store = stack.enter_context(closing(RuntimeStore(cache)))
        except (VoicebakeError, OSError) as error:
            supervisor.switch_off(str(error))
        if not settings.voicing:
            supervisor.switch_off("voicing is switched off by --no-voicing")
        service = Service(pack, bundle, store, supervisor)
        for schema, _ in _OPERATIONS.values():
            schema.model_rebuild()
        # A collection of everything loaded so far would take longer than an answer may.
        gc.freeze()
        gc.set_threshold(2000)
        for line in _lines(incoming):
            send(answer(service, line))


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """An oversized line is read to its end, but only its start is kept."""
    while line := source.readline(limits.REQUEST_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(limits.REQUEST_BYTES)
        if line.strip():
            yield line


def answer(service: Service, line: bytes) -> Reply:
    if len(line) > limits.REQUEST_BYTES:
        return {"id": None, "error": f"the request is over {limits.REQUEST_BYTES} bytes; split it"}
    try:
        fields = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        return {"id": None, "error": f"this is not one line of UTF-8 JSON ({error})"}
    request_id = fields.pop("id", None) if isinstance(fields, dict) else None
    if not isinstance(fields, dict) or not _can_be_echoed(request_id):
        return {"id": None, "error": "a request is an object with an op, and an id that is a number or a string"}
    try:
        return {"id": request_id} | _perform(service, fields)
    except VoicebakeError as error:
        line_fields = fields.get("line")
        text = line_fields.get("text") if isinstance(line_fields, dict) else None
        # Even a refused `get` leaves the game with something to show.
        fallback = {"text": text, "source": "base"} if isinstance(text, str) else {}
        return {"id": request_id, "error": str(error), **fallback}


def _can_be_echoed(request_id: object) -> bool:
    return math.isfinite(request_id) if isinstance(request_id, float) else isinstance(request_id, str | int | None)


def _perform(service: Service, fields: dict[str, object]) -> Reply:
    name = fields.pop("op", None)
    if not isinstance(name, str) or name not in _OPERATIONS:
        name = name[:40] if isinstance(name, str) else ""
        raise InputError(f"unknown op '{name}'; {suggest(name, _OPERATIONS)}")
    schema, perform = _OPERATIONS[name]
    try:
        request = schema.model_validate(fields, context={"ignore_fields": service.ignore_fields})
    except ValidationError as error:
        raise InputError(describe_all(error, schema)) from error
    return perform(service, request)
