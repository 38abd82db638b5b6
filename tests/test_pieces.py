import random
import shutil
from pathlib import Path
from unittest.mock import Mock

import pytest
from tokenizers import Tokenizer

from tests.support.studio import DATA
from voicebake.models.judge import SHIPPED_JUDGE
from voicebake.models.pieces import PieceTokenizer

pytestmark = pytest.mark.model

AWKWARD = [
    *("", " ", "a\0b", "two\nlines\t  apart", "Zoë's café, naïve ﬁ ½ …", "☃☃ 𓀀𓀁x 你好 👩‍🚀", "▁▁odd▁"),
    *("a[SEP]b [MASK] [CLS][PAD]", "x[UNK]y ［UNK］ ［MASK］", "[SEP]\u0301e", "<0x00>", "pneumono" * 200, "go " * 600),
]


@pytest.fixture
def source(tmp_path):
    return Path(shutil.copy(SHIPPED_JUDGE.ensure(print) / "tokenizer.json", tmp_path))


def test_the_ids_are_those_of_the_whole_tokenizer(source):
    whole, ours, chance = Tokenizer.from_file(str(source)), PieceTokenizer(source, 512), random.Random(0)
    whole.enable_truncation(512)
    pieces = sorted(whole.get_vocab())
    texts = [*AWKWARD, *(DATA / "pairs-model-outputs.jsonl").read_text("utf-8").splitlines()]
    texts += ["".join(chance.choices(pieces, k=12)) for _ in range(500)]
    pairs = list(zip(texts, texts[1:] + texts[:1], strict=True))
    for batch in (pairs, *([pair] for pair in pairs[:40])):
        assert [encoded.ids for encoded in ours.encode(batch)] == [whole.encode(*pair).ids for pair in batch]


def test_the_index_is_kept_if_it_can_be(source, monkeypatch):
    def ids():
        return PieceTokenizer(source, 512).encode([("The lift is slow.", "Lift's slow.")])

    with monkeypatch.context() as read_only:
        read_only.setattr(Path, "replace", Mock(side_effect=PermissionError))
        unkept = ids()
    assert list(source.parent.iterdir()) == [source]
    assert ids() == unkept
    source.unlink()
    assert ids() == unkept
