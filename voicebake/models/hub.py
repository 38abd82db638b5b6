"""Downloads from Hugging Face into a folder of ours."""

import logging
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from voicebake.errors import MachineError

Notify = Callable[[str], None]

_TRIES = 4
_REFUSALS = (401, 403, 404, 410, 451)


class DownloadError(MachineError):
    pass


def download(repository: str, file: str, revision: str, folder: Path) -> Path:
    from huggingface_hub import hf_hub_download
    from tenacity import Retrying, retry_if_exception, stop_after_attempt, wait_exponential

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    retrying = Retrying(
        retry=retry_if_exception(_is_worth_retrying),
        wait=wait_exponential(2),
        stop=stop_after_attempt(_TRIES),
        reraise=True,
    )
    try:
        return Path(retrying(lambda: hf_hub_download(repository, file, revision=revision, local_dir=folder)))
    # The hub client raises its HTTP library's errors too, and which library that is depends on its version.
    except Exception as error:
        if status := _refusal(error):
            raise DownloadError(
                f"{repository}/{file} cannot be downloaded (the server answered {status}); check that this network "
                "and HF_TOKEN, if it is set, allow it, then run the command again"
            ) from error
        cause = str(error.__cause__ or error).strip().partition("\n")[0][:200] or type(error).__name__
        raise DownloadError(
            f"{repository}/{file} cannot be downloaded ({cause}); check the network and the disk space, "
            "then run the command again"
        ) from error


def _refusal(error: BaseException) -> int | None:
    from huggingface_hub.errors import HfHubHTTPError

    # The hub client reports a 403 as a file missing from its cache, with the answer as the cause.
    for link in (error, error.__cause__):
        if isinstance(link, HfHubHTTPError) and link.response.status_code in _REFUSALS:
            return link.response.status_code
    return None


def _is_worth_retrying(error: BaseException) -> bool:
    from huggingface_hub.errors import LocalEntryNotFoundError

    # The hub client raises this when it is offline, or has itself tried for some time to reach the server.
    is_unreachable = isinstance(error, LocalEntryNotFoundError)
    is_the_disk = isinstance(error, OSError) and error.errno is not None
    return isinstance(error, Exception) and not (is_unreachable or is_the_disk or _refusal(error))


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
