"""Downloads from Hugging Face into a folder of ours."""

import logging
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from voicebake.errors import MachineError

Notify = Callable[[str], None]


class DownloadError(MachineError):
    pass


def download(repository: str, file: str, revision: str, folder: Path) -> Path:
    from huggingface_hub import hf_hub_download

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        return Path(hf_hub_download(repository, file, revision=revision, local_dir=folder))
    # The hub client raises its HTTP library's errors too, and which library that is depends on its version.
    except Exception as error:
        cause = str(error.__cause__ or error).strip().partition("\n")[0][:200] or type(error).__name__
        raise DownloadError(
            f"{repository}/{file} cannot be downloaded ({cause}); check the network and the disk space, "
            "then run the command again"
        ) from error


@contextmanager
def locked_scratch_folder(target: Path, notify: Notify) -> Iterator[Path]:
    """A locked scratch folder for making `target`. After a failure it is kept, so that downloads are not repeated."""
    target.parent.mkdir(parents=True, exist_ok=True)
    from filelock import FileLock, Timeout

    lock = FileLock(target.with_name(target.name + ".lock"))
    try:
        lock.acquire(timeout=0)
    except Timeout:
        notify(f"Waiting for another voicebake to finish fetching {target.name}")
        lock.acquire()
    try:
        folder = target.with_name(target.name + ".download")
        folder.mkdir(exist_ok=True)
        yield folder
        shutil.rmtree(folder)
    finally:
        lock.release()
