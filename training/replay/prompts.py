"""Writes the product's prompts for the replayed lines, to write takes from: python -m training.replay.prompts."""

from collections import defaultdict
from pathlib import Path

from training import corpus
from voicebake.prompts.renderer import FREE_PROFILE, Prompt
from voicebake.workflows.project import Project

FOLDER, ROOT = Path(__file__).parent, corpus.BUILD / "replay"


def scratch_project(name: str) -> Project:
    return corpus.scratch_project(ROOT / name, FOLDER.glob("zones/*.yaml"), FOLDER.glob("cultures/*.yaml"))


def main() -> None:
    project = scratch_project("prompts")
    requests: dict[str, dict[Prompt, list[str]]] = defaultdict(lambda: defaultdict(list))
    for entry in (entry for entry in project.catalogue.all_entries if not entry.passthrough):
        *lead, request = project.recipe.renderer_of(FREE_PROFILE).render(entry).turns
        requests[entry.zone.id][Prompt(tuple(lead), 0)].append(f"[user, key {entry.key[:8]}]\n{request.content}")
    for zone, by_lead in requests.items():
        parts = (
            f"=== Lead\n{lead}\n=== Each alone after that lead\n" + "\n\n".join(own) for lead, own in by_lead.items()
        )
        (ROOT / f"{zone}.txt").write_text("\n\n".join(parts), encoding="utf-8")


if __name__ == "__main__":
    main()
