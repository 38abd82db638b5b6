"""Loads lemminflect with tables that parse a word's rows on demand. Its own parse all 120,000 first."""

import gzip
from bisect import bisect_left
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import Any

Forms = dict[str, tuple[str, ...]]


class _Table:
    """As much of a dict as lemminflect uses."""

    def __init__(self, path: str, parse: Callable[[str], Forms], fixed: dict[str, Forms]) -> None:
        self._path, self._parse, self._fixed = Path(path), parse, fixed

    @cached_property
    def _rows(self) -> list[str]:
        return sorted(gzip.decompress(self._path.read_bytes()).decode().splitlines(), key=_word_of)

    def get(self, word: str, default: Forms) -> Forms:
        forms: Forms = {}
        index = bisect_left(self._rows, word, key=_word_of)
        while index < len(self._rows) and _word_of(self._rows[index]) == word:
            forms |= self._parse(self._rows[index])
            index += 1
        return self._fixed.get(word) or forms or default


def _word_of(row: str) -> str:
    return row.partition(",")[0]


@cache
def inflector() -> Any:
    import lemminflect
    from lemminflect.codecs.InflectionLUCodec import InflectionLUCodec
    from lemminflect.codecs.LemmaLUCodec import LemmaLUCodec
    from lemminflect.core.LexicalUtils import categoryToUPos

    def lemmas(row: str) -> Forms:
        _, category, spellings = LemmaLUCodec.fromString(row)
        return {categoryToUPos(category): spellings}

    def inflections(row: str) -> Forms:
        return dict(InflectionLUCodec.fromString(row)[2])

    # Both are singletons, which load a table only if they have none.
    lemmatizer, inflecter = lemminflect.Lemmatizer(), lemminflect.Inflections()
    lemmatizer.lemma_dict = _Table(lemmatizer.lemma_lu_fn, lemmas, {})
    inflecter.infl_dict = _Table(inflecter.infl_lu_fn, inflections, InflectionLUCodec.updateForAuxMod({}))
    return lemminflect
