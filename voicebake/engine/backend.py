"""The only module that touches llama.cpp's C API."""

import ctypes
import os
import re
from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack
from functools import cache, lru_cache
from pathlib import Path

import llama_cpp
import numpy as np
from llama_cpp._ctypes_extensions import load_shared_library

from voicebake.engine.sampler import Logits
from voicebake.engine.scheduler import Evaluation
from voicebake.errors import MachineError

LIBRARY_VERSION: str = llama_cpp.__version__
LIBRARY_FILE = Path(llama_cpp.__file__)

_LOG_ERROR = 4
_GPU_KINDS = (1, 2)  # in ggml_backend_dev_type: with its own memory, and integrated
_CONTROL, _USER_DEFINED = llama_cpp.LLAMA_TOKEN_ATTR_CONTROL, llama_cpp.LLAMA_TOKEN_ATTR_USER_DEFINED
_UNMERGEABLE = "\x01"  # a character that shares a token with no other
_WITHOUT_TILED_KERNELS = (llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_0, llama_cpp.LLAMA_FTYPE_MOSTLY_IQ4_NL)
# From attention.cpp, which only some builds have.
_TAKE_OVER_ATTENTION = getattr(llama_cpp.llama_cpp._lib, "voicebake_take_over_attention", None)
_native_errors: deque[str] = deque(maxlen=4)


@llama_cpp.llama_log_callback  # type: ignore[untyped-decorator]
def _keep_errors(level: int, text: bytes, _user_data: object) -> None:
    if level == _LOG_ERROR:
        _native_errors.append(text.decode(errors="replace").strip())


@cache
def _start_library() -> None:
    llama_cpp.llama_log_set(_keep_errors, ctypes.c_void_p(0))
    llama_cpp.llama_backend_init()


def _failure(what: str, advice: str) -> MachineError:
    cause = _native_errors[0] if _native_errors else "llama.cpp gave no reason"
    _native_errors.clear()
    return MachineError(f"{what} ({cause}); {advice}")


def system_info() -> str:
    _start_library()
    return str(llama_cpp.llama_print_system_info().decode())


def has_own_attention() -> bool:
    return _TAKE_OVER_ATTENTION is not None


def repacking_pays(built_for: str, file_type: int) -> bool:
    """Whether to repack weights as they load. With AVX2, the faster tiled kernels take only the file's own layout."""
    return "AVX2 = 1" not in built_for or "AMX_INT8 = 1" in built_for or file_type in _WITHOUT_TILED_KERNELS


def file_type_of(path: Path) -> int:
    """llama.cpp's number for the file's quantization, or -1 if it has none. No weights are read."""
    _start_library()
    parameters, value = llama_cpp.llama_model_default_params(), ctypes.create_string_buffer(16)
    parameters.vocab_only = True
    if model := llama_cpp.llama_model_load_from_file(os.fsencode(path), parameters):
        llama_cpp.llama_model_meta_val_str(model, b"general.file_type", value, len(value))
        llama_cpp.llama_model_free(model)
    return int(value.value) if value.value.isdigit() else -1


def gpus() -> list[str]:
    """The names of the GPUs that this build can use here. llama-cpp-python binds none of these calls."""
    _start_library()
    registry, base = (load_shared_library(name, LIBRARY_FILE.with_name("lib")) for name in ("ggml", "ggml-base"))
    registry.ggml_backend_dev_get.restype = ctypes.c_void_p
    base.ggml_backend_dev_description.restype = ctypes.c_char_p
    indices = map(ctypes.c_size_t, range(registry.ggml_backend_dev_count()))
    return [
        base.ggml_backend_dev_description(device).decode(errors="replace")
        for device in (ctypes.c_void_p(registry.ggml_backend_dev_get(index)) for index in indices)
        if base.ggml_backend_dev_type(device) in _GPU_KINDS
    ]


def quantize(source: Path, target: Path, quantization: str, threads: int) -> None:
    _start_library()
    parameters = llama_cpp.llama_model_quantize_default_params()
    parameters.nthread = threads
    parameters.ftype = getattr(llama_cpp, f"LLAMA_FTYPE_MOSTLY_{quantization}")
    if llama_cpp.llama_model_quantize(os.fsencode(source), os.fsencode(target), ctypes.byref(parameters)):
        raise _failure("quantizing failed", "check the free disk space and run the command again")


class Backend:
    """Owns one model, one context and one batch."""

    def __init__(
        self,
        path: Path,
        *,
        threads: int,
        cells: int,
        slots: int,
        step_tokens: int,
        may_repack: bool = True,
        gpu_layers: int = 0,
    ) -> None:
        _start_library()
        repack = may_repack and repacking_pays(system_info(), file_type_of(path))
        _native_errors.clear()
        self.slots, self.step_tokens = slots, step_tokens
        with ExitStack() as handles:
            self._load_model(handles, path, repack, gpu_layers)
            self.cells = cells
            self._window: int = llama_cpp.llama_model_n_swa(self._model)
            # llama.cpp leaves the cells behind a sliding window out of a saved state.
            self.longest_state = self._window or cells
            self.longest_sequence: int = min(cells, llama_cpp.llama_model_n_ctx_train(self._model))
            self._open_context(handles, threads, is_on_the_cpu=not gpu_layers)
            self._batch = llama_cpp.llama_batch_init(step_tokens, 0, len(self._sequences(*range(slots))))
            handles.callback(llama_cpp.llama_batch_free, self._batch)
            self._handles = handles.pop_all()
        self._vocabulary_size = llama_cpp.llama_vocab_n_tokens(self._vocabulary)
        self._pieces: dict[int, bytes] = {}
        self.adds_space = self.piece(self._tokenize("a", control=False)[0]).startswith(b" ")
        self._cached_text_tokens = lru_cache(maxsize=4096)(self._text_tokens)
        template = llama_cpp.llama_model_chat_template(self._model, None)
        self.chat_template: str | None = template.decode() if template else None
        bos, eos = llama_cpp.llama_vocab_bos(self._vocabulary), llama_cpp.llama_vocab_eos(self._vocabulary)
        self.bos_text, self.eos_text = (self._spell(token).decode() if token >= 0 else "" for token in (bos, eos))
        self.leading_bos: int | None = bos if llama_cpp.llama_vocab_get_add_bos(self._vocabulary) else None

    def _load_model(self, handles: ExitStack, path: Path, repack: bool, gpu_layers: int) -> None:
        parameters = llama_cpp.llama_model_default_params()
        parameters.n_gpu_layers = gpu_layers
        # Even with no layers on it, llama.cpp would take a GPU's memory and send it the larger products.
        no_devices = (ctypes.c_void_p * 1)()
        parameters.devices = None if gpu_layers else ctypes.addressof(no_devices)
        parameters.use_extra_bufts = repack
        # Once the weights are repacked for the CPU's kernels, a mapped file would stay resident as a second copy.
        parameters.load_mode = llama_cpp.LLAMA_LOAD_MODE_NONE if repack else llama_cpp.LLAMA_LOAD_MODE_MMAP
        model = llama_cpp.llama_model_load_from_file(os.fsencode(path), parameters)
        if not model:
            raise _failure(f"{path} cannot be loaded", "if it is cut short or damaged, delete it and fetch it again")
        handles.callback(llama_cpp.llama_model_free, model)
        if llama_cpp.llama_model_is_recurrent(model) or llama_cpp.llama_model_is_hybrid(model):
            raise MachineError(f"{path} is a recurrent model, whose prefixes cannot be shared; use a transformer")
        vocabulary = llama_cpp.llama_model_get_vocab(model)
        if not vocabulary:
            raise _failure(f"{path} has no vocabulary", "use the GGUF of an instruction-tuned model")
        self._model, self._vocabulary = model, vocabulary

    def _open_context(self, handles: ExitStack, threads: int, *, is_on_the_cpu: bool) -> None:
        parameters = llama_cpp.llama_context_default_params()
        parameters.n_ctx, parameters.n_seq_max = self.cells, len(self._sequences(*range(self.slots)))
        parameters.n_batch = parameters.n_ubatch = max(self.step_tokens, parameters.n_seq_max)
        parameters.n_threads = parameters.n_threads_batch = threads
        parameters.kv_unified = True
        # A sliding-window cache forgets cells that a later fork of the prefix still needs.
        parameters.swa_full = True
        parameters.flash_attn_type = llama_cpp.LLAMA_FLASH_ATTN_TYPE_ENABLED
        if is_on_the_cpu and _TAKE_OVER_ATTENTION:
            parameters.cb_eval = ctypes.cast(_TAKE_OVER_ATTENTION, llama_cpp.ggml_backend_sched_eval_callback)
        context = llama_cpp.llama_init_from_model(self._model, parameters)
        if not context:
            raise _failure("the model's context cannot be created", "free some memory or use a smaller model")
        handles.callback(llama_cpp.llama_free, context)
        memory = llama_cpp.llama_get_memory(context)
        if not memory:
            raise MachineError("this model does not generate text; use the GGUF of an instruction-tuned model")
        self._context, self._memory = context, memory

    def _sequences(self, *slots: int) -> tuple[int, ...]:
        """Even in a full cache, llama.cpp overwrites a cell behind the window unless two sequences hold it."""
        return (*slots, *(slot + self.slots for slot in slots)) if self._window else slots

    def apply_adapter(self, path: Path) -> None:
        """Before anything is decoded. The model owns the adapter, and frees it."""
        adapter = llama_cpp.llama_adapter_lora_init(self._model, os.fsencode(path))
        adapters, scales = (llama_cpp.llama_adapter_lora_p_ctypes * 1)(adapter), (ctypes.c_float * 1)(1.0)
        if not adapter or llama_cpp.llama_set_adapters_lora(self._context, adapters, 1, scales):
            raise _failure(f"the adapter {path} cannot be loaded", "restore it from git, or delete it")

    def close(self) -> None:
        self._handles.close()

    def decode(self, rows: Sequence[Evaluation]) -> list[Logits]:
        """Logits for the rows that want them, valid until the next call."""
        if len(rows) > self.step_tokens:
            raise ValueError(f"{len(rows)} rows overflow a batch of {self.step_tokens}")
        batch = self._batch
        batch.n_tokens = len(rows)
        for index, row in enumerate(rows):
            batch.token[index], batch.pos[index], batch.logits[index] = row.token, row.position, row.wants_logits
            sequences = self._sequences(row.slot, *row.sharers)
            batch.n_seq_id[index] = len(sequences)
            for place, sequence in enumerate(sequences):
                batch.seq_id[index][place] = sequence
        if code := llama_cpp.llama_decode(self._context, batch):
            raise _failure(f"decoding failed with code {code}", "finished lines are kept, so run the command again")
        return [
            np.ctypeslib.as_array(llama_cpp.llama_get_logits_ith(self._context, index), (self._vocabulary_size,))
            for index, row in enumerate(rows)
            if row.wants_logits
        ]

    def share(self, source: int, target: int, length: int) -> None:
        for sequence in self._sequences(target):
            llama_cpp.llama_memory_seq_cp(self._memory, source, sequence, 0, length)

    def trim(self, slot: int, length: int) -> None:
        for sequence in self._sequences(slot):
            if not llama_cpp.llama_memory_seq_rm(self._memory, sequence, length, -1):
                raise _failure("the model's cache cannot be trimmed", "use another model")

    def save_state(self, slot: int, tokens: list[int], path: Path) -> bool:
        array = (llama_cpp.llama_token * len(tokens))(*tokens)
        written = llama_cpp.llama_state_seq_save_file(self._context, os.fsencode(path), slot, array, len(tokens))
        return bool(written) and written == path.stat().st_size

    def load_state(self, slot: int, tokens: list[int], path: Path) -> bool:
        array, found = (llama_cpp.llama_token * len(tokens))(), ctypes.c_size_t()
        read = llama_cpp.llama_state_seq_load_file(
            self._context, os.fsencode(path), slot, array, len(tokens), ctypes.byref(found)
        )
        if read and array[: found.value] == tokens:
            for twin in self._sequences(slot)[1:]:
                llama_cpp.llama_memory_seq_cp(self._memory, slot, twin, 0, len(tokens))
            return True
        self.trim(slot, 0)
        return False

    def template_tokens(self, text: str) -> list[int]:
        tokens = self._tokenize(text, control=True)
        if not self.adds_space:
            return tokens
        # llama.cpp adds a space after each marker, even where the template has one, as Mistral's "[INST] " does.
        for marker in self._markers(tokens, _CONTROL | _USER_DEFINED):
            text = text.replace(f"{marker} ", marker)
        return self._tokenize(text, control=True)

    def text_tokens(self, text: str) -> list[int]:
        """Tokens whose pieces spell exactly this text."""
        return self._cached_text_tokens(text)

    def _text_tokens(self, text: str) -> list[int]:
        tokens = self._continuation(text)
        # llama.cpp matches "user-defined" tokens even in plain text, and some GGUFs file turn markers under those.
        if not (pattern := "|".join(map(re.escape, self._markers(tokens, _USER_DEFINED)))):
            return tokens
        tokens = []
        for index, part in enumerate(re.split(f"({pattern})", text)):
            for run in list(part) if index % 2 else [part]:
                tokens += self._continuation(run)
        return tokens

    def _markers(self, tokens: list[int], kinds: int) -> list[str]:
        """How the tokens of these kinds are spelt. Runs of white space, which Gemma files there, are only text."""
        found = (token for token in set(tokens) if llama_cpp.llama_vocab_get_attr(self._vocabulary, token) & kinds)
        spellings = (self._spell(token).decode(errors="replace") for token in found)
        return sorted(filter(str.strip, spellings), key=len, reverse=True)

    def _continuation(self, text: str) -> list[int]:
        """Without the space that SentencePiece puts before a text, which goes to a lead that is then cut off."""
        lead = _UNMERGEABLE if self.adds_space else ""
        return self._tokenize(lead + text, control=False)[len(self._tokenize(lead, control=False)) :]

    def _tokenize(self, text: str, *, control: bool) -> list[int]:
        data, room = text.encode(), len(text) + 8
        while True:
            buffer = (llama_cpp.llama_token * room)()
            found = llama_cpp.llama_tokenize(self._vocabulary, data, len(data), buffer, room, False, control)
            if found >= 0:
                return list(buffer[:found])
            room = -found

    def piece(self, token: int) -> bytes:
        if token not in self._pieces:
            self._pieces[token] = self._spell(token, control=False)
        return self._pieces[token]

    def _spell(self, token: int, *, control: bool = True) -> bytes:
        room = 32
        while True:
            buffer = ctypes.create_string_buffer(room)
            length = llama_cpp.llama_token_to_piece(self._vocabulary, token, buffer, room, 0, control)
            if length >= 0:
                return buffer.raw[:length]
            room = -length

    def ends_text(self, token: int) -> bool:
        return bool(llama_cpp.llama_vocab_is_eog(self._vocabulary, token))
