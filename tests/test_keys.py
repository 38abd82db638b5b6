import re
import unicodedata

import xxhash
from hypothesis import given
from hypothesis import strategies as st

from tests.support.studio import LIFT, REPOSITORY
from voicebake.keys import key_bytes, line_key

fields = st.tuples(st.integers(0, 3), *[st.text("ab\x00\x01é", max_size=2)] * 7, st.sampled_from([None, "angry"]))


def documented_vectors():
    rows = re.findall(r"^\| (\d+ \|.*) \| `([0-9a-f]{32})` \|$", (REPOSITORY / "docs/game.md").read_text("utf-8"), re.M)
    return [([cell.strip() for cell in row.split("|")], key) for row, key in rows]


def test_the_documented_vectors_hold():
    vectors = documented_vectors()
    assert len(vectors) >= 4
    for (seed, *rest), key in vectors:
        assert line_key(int(seed), *rest) == key


def test_the_encoding_is_length_prefixed_utf8():
    expected = b"VBK1\x09\0\0\0\0\0\0\0" + b"".join(
        bytes([len(field), 0, 0, 0]) + field
        for field in (b"c", b"z", b"n", b"dialogue", b"\xc3\xa9", b"peer", b"real", b"")
    )
    assert key_bytes(9, "c", "z", "n", "dialogue", "e\u0301", "peer", "real", None) == expected
    assert line_key(9, "c", "z", "n", "dialogue", "é", "peer", "real") == xxhash.xxh3_128_hexdigest(expected)


@given(st.lists(fields, min_size=2, max_size=30, unique=True))
def test_distinct_lines_have_distinct_keys(lines):
    assert len({line_key(*line) for line in lines}) == len(lines)


def test_reformatting_and_moving_a_source_changes_no_key(studio):
    before = {line["key"] for line in studio.lines()}
    head, dessa, orrin = re.split(r"(?m)^(?=  - id:)", studio.zone.read_text("utf-8"))
    studio.zone.unlink()
    text = unicodedata.normalize("NFD", head + orrin + dessa).replace(f"text: {LIFT}", f"text: |\n          {LIFT}")
    (studio.root / "zones" / "deep").mkdir()
    (studio.root / "zones" / "deep" / "Other.YML").write_text(text, "utf-8")
    assert {line["key"] for line in studio.lines()} == before


def test_the_seed_is_in_every_key(studio):
    before = {line["key"] for line in studio.lines()}
    studio.edit("voicebake.toml", "seed = 9", "seed = 10")
    assert before.isdisjoint(line["key"] for line in studio.lines())
