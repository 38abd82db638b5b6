"""`doctor`: what would make a bake fail or crawl on this machine."""

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from voicebake.cache.store import Store
from voicebake.engine.factory import inference_library, is_gpu_opt_in
from voicebake.errors import VoicebakeError
from voicebake.models.judge import SHIPPED_JUDGE
from voicebake.models.presets import PRESETS, model_folder, resolve_model
from voicebake.system import cpu, memory
from voicebake.workflows.maintenance import repair_cache
from voicebake.workflows.project import Project

_BAKE_BYTES = 3 << 30
_QUICK_BUILD = Path(__file__).parents[1] / "engine" / "quick_build.cmake"
# The CPU's flag, and llama.cpp's name for it.
_VECTOR_INSTRUCTIONS = {
    "avx": "AVX",
    "avx2": "AVX2",
    "fma": "FMA",
    "f16c": "F16C",
    "avx512f": "AVX512",
    "asimd": "NEON",
    "asimddp": "DOTPROD",
}


class Diagnosis(NamedTuple):
    level: Literal["ok", "warning", "error"]
    topic: str
    detail: str


def diagnose(project: Project | None, *, repair: bool = False) -> Iterator[Diagnosis]:
    quota = f", cgroup quota {quota}" if (quota := cpu.cgroup_quota()) else ""
    yield Diagnosis("ok", "threads", f"{cpu.available_threads()} by default ({os.cpu_count()} CPUs{quota})")
    free = memory.available_bytes()
    detail = f"{free / 2**30:.1f} GB available; the default model needs under 3"
    yield Diagnosis("ok" if free >= _BAKE_BYTES else "warning", "memory", detail)
    yield from _library()
    present = [name for name, preset in PRESETS.items() if preset.path.exists()]
    present += ["entailment"] * SHIPPED_JUDGE.folder.exists()
    yield Diagnosis("ok", "models", f"{', '.join(present) or 'none downloaded'} in {model_folder()}")
    if not project:
        yield Diagnosis("ok", "project", "none here; `voicebake init DIR` starts one")
        return
    try:
        yield from _project(project, repair)
    except VoicebakeError as error:
        yield Diagnosis("error", "project", str(error))


def missing_instructions(cpu_info: str, library_info: str) -> list[str]:
    flags, built = set(cpu_info.split()), set(re.findall(r"(\w+) = 1", library_info))
    return [name for flag, name in _VECTOR_INSTRUCTIONS.items() if flag in flags and name not in built]


def _library() -> Iterator[Diagnosis]:
    try:
        library = inference_library()
    except VoicebakeError as error:
        yield Diagnosis("error", "library", str(error))
        return
    built, cpu_info = library.system_info(), ""
    features = " ".join(re.findall(r"(\w+) = 1", built))
    yield Diagnosis("ok", "library", f"llama-cpp-python {library.LIBRARY_VERSION} with {features}")
    yield Diagnosis("ok", "gpu", _gpu_use(library.gpus()))
    with suppress(OSError):
        cpu_info = Path("/proc/cpuinfo").read_text()
    if missing := missing_instructions(cpu_info, built):
        lack = f"{', '.join(missing)}, which this CPU has, so bakes can be several times slower"
    elif "AVX2 = 1" in built and os.name != "nt" and not library.has_own_attention():
        lack = "voicebake's attention kernel, so bakes on the CPU take about a third longer"
    else:
        return
    yield Diagnosis("warning", "library", f"built without {lack}; run: {_rebuild_command(library.LIBRARY_VERSION)}")


def _rebuild_command(version: str) -> str:
    arguments = shlex.join(["-DLLAVA_BUILD=OFF", f"-DCMAKE_PROJECT_llama.cpp_INCLUDE={_QUICK_BUILD}"])
    return (
        f"CMAKE_ARGS={shlex.quote(arguments)} pip install --force-reinstall --no-deps --no-cache-dir "
        f"--no-binary llama-cpp-python llama-cpp-python=={version}"
    )


def _gpu_use(gpus: list[str]) -> str:
    if not gpus:
        return "none that this build of the library can use"
    use = "only with --gpu-layers N" if is_gpu_opt_in() else "unless given --gpu-layers 0"
    return f"{', '.join(gpus)}; a bake uses it {use}"


def _project(project: Project, repair: bool) -> Iterator[Diagnosis]:
    model = resolve_model(project.config.model, project.root)
    state = "is ready" if model.path.exists() else "will be downloaded by the first bake"
    yield Diagnosis("ok", "project", f"{project.root}; its model {model.name} {state}")
    if repair and (outcome := repair_cache(project.cache_path)):
        yield Diagnosis("warning", "cache", outcome)
    else:
        with Store(project.cache_path) as store:
            store.check_integrity()
            yield Diagnosis("ok", "cache", f"sound, with {len(store.load())} lines")
    if zones := project.snapshots.zones:
        lines = sum(len(project.snapshots.load(zone)) for zone in zones)
        yield Diagnosis("ok", "snapshots", f"readable, with {lines} lines")
    yield Diagnosis("ok", "ledgers", f"readable, with records for {len(project.histories())} lines")
