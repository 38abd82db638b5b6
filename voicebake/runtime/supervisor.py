"""Feeds the worker from the queue and stores what comes back. It starts the worker on demand and stops it when idle."""

import threading
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from voicebake.domain import Entry
from voicebake.errors import VoicebakeError
from voicebake.runtime.queue import WorkQueue
from voicebake.runtime.settings import Settings
from voicebake.runtime.store import RuntimeStore, Tried
from voicebake.runtime.worker_process import WorkerProcess

# Enough lines to batch, and few enough that an urgent one is never far from the model.
_MOST_IN_FLIGHT = 3


@dataclass
class _InFlight:
    entry: Entry
    priority: int
    cancelled: bool = False


class Supervisor:
    def __init__(
        self,
        settings: Settings,
        bundle: object,
        cache: Path,
        made_by: str,
        announce: Callable[[dict[str, object]], None],
    ) -> None:
        self._settings, self._bundle, self._cache, self._announce = settings, bundle, cache, announce
        self.made_by = made_by
        self._queue = WorkQueue(settings.queue_size)
        self._in_flight: dict[str, _InFlight] = {}
        self._worker: WorkerProcess | None = None
        self._is_ready = self._is_paused = False
        self._why_off: str | None = None
        self._finished = {"runtime": 0, "base": 0}
        self._idle_since = time.monotonic()
        self._lock = threading.RLock()
        self._closed = threading.Event()
        threading.Thread(target=self._unload_when_idle, daemon=True).start()

    def switch_off(self, reason: str) -> None:
        with self._lock:
            if self._why_off:
                return
            self._why_off = reason
            self._unload()
            self._queue = WorkQueue(self._settings.queue_size)
        self._announce({"event": "voicing_off", "reason": reason})

    def add(self, entries: list[Entry], priority: int) -> int:
        """Returns how many of them now wait or are being voiced."""
        with self._lock:
            for entry in [] if self._why_off else entries:
                if entry.key in self._in_flight:
                    self._in_flight[entry.key].cancelled = False
                else:
                    self._queue.put(entry, priority)
            self._feed()
            return sum(entry.key in self._queue or entry.key in self._in_flight for entry in entries)

    def prioritize(self, zone: str, priority: int) -> int:
        with self._lock:
            return self.add(self._queue.remove_zone(zone), priority)

    def cancel(self, zone: str) -> int:
        with self._lock:
            started = [work for work in self._in_flight.values() if work.entry.zone.id == zone and not work.cancelled]
            for work in started:
                work.cancelled = True
            return len(started) + len(self._queue.remove_zone(zone))

    def pause(self, paused: bool) -> None:
        with self._lock:
            self._is_paused, self._idle_since = paused, time.monotonic()
            if self._worker:
                self._worker.freeze(paused)
            self._feed()

    def status(self) -> dict[str, object]:
        with self._lock:
            model = "unloaded" if not self._worker else "loaded" if self._is_ready else "loading"
            return {
                "queued": len(self._queue),
                "in_flight": sum(not work.cancelled for work in self._in_flight.values()),
                "zones": self._queue.by_zone(),
                "capacity": self._queue.capacity,
                "dropped": self._queue.dropped,
                "voiced": self._finished["runtime"],
                "failed": self._finished["base"],
                "paused": self._is_paused,
                "model": "off" if self._why_off else model,
                "reason": self._why_off,
            }

    def close(self) -> None:
        self._closed.set()
        with self._lock:
            worker, self._why_off = self._worker, "closed"
            self._unload()
        if worker:
            worker.wait()

    def _feed(self) -> None:
        if self._is_paused or self._why_off or not self._queue:
            return
        if not self._worker:
            try:
                self._worker = WorkerProcess((self._bundle, self._settings), self._hear)
            except OSError as error:
                self.switch_off(f"the model's process cannot start ({error.strerror})")
        while self._worker and self._is_ready and self._queue and len(self._in_flight) < _MOST_IN_FLIGHT:
            work = _InFlight(*self._queue.take())
            self._in_flight[work.entry.key] = work
            self._worker.send(work.entry)

    def _hear(self, worker: WorkerProcess, kind: str, key: str, text: str | None) -> None:
        if worker is not self._worker:
            return
        if kind == "failed":
            self.switch_off(text or "the model failed")
        elif (work := self._in_flight.get(key)) and not work.cancelled:
            self._finish(work.entry, text)
        with self._lock:
            if worker is self._worker:
                self._in_flight.pop(key, None)
                self._is_ready, self._idle_since = True, time.monotonic()
                self._feed()

    def _finish(self, entry: Entry, text: str | None) -> None:
        """Saved before it is announced, and outside the lock, so that no answer waits for the disk."""
        try:
            with closing(RuntimeStore(self._cache)) as store:
                text = store.put(entry.key, entry.zone.id, Tried(text, self.made_by))
        except (VoicebakeError, OSError) as error:
            self.switch_off(str(error))
            return
        source = "runtime" if text else "base"
        self._finished[source] += 1
        about = {
            "key": entry.key,
            "zone": entry.zone.id,
            "npc": entry.npc.id,
            "base": entry.line.text,
            "tell": entry.tell,
        }
        self._announce({"event": "line", **about, "text": text or entry.line.text, "source": source})

    def _unload_when_idle(self) -> None:
        while not self._closed.wait(min(max(self._settings.idle_seconds / 4, 0.05), 1)):
            with self._lock:
                is_idle = self._is_paused or (self._is_ready and not self._in_flight and not self._queue)
                if is_idle and time.monotonic() - self._idle_since >= self._settings.idle_seconds:
                    self._unload()

    def _unload(self) -> None:
        if self._worker:
            self._worker.stop()
        for work in self._in_flight.values():
            if not work.cancelled:
                self._queue.put(work.entry, work.priority)
        self._worker, self._is_ready, self._in_flight = None, False, {}
