"""How the game asked run-time mode to behave."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    model: str | None
    threads: int
    gpu_layers: int
    download: bool
    voicing: bool
    idle_seconds: float
    queue_size: int
    reserve_mb: int
