import json
import math
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.studio import DATA, YARD
from voicebake.errors import SourceError
from voicebake.sources.ron_reader import read_ron

CASES = [json.loads(line) for line in (DATA / "ron-cases.jsonl").read_text("utf-8").splitlines()]


def value_of(node):
    if node.shape == "map":
        return {value_of(key): value_of(value) for key, value in node.value}
    return [value_of(item) for item in node.value] if node.shape in ("list", "tuple") else node.value


def to_ron(value):
    if isinstance(value, dict):
        return "(" + ", ".join(f"{name}: {to_ron(inner)}" for name, inner in value.items()) + ")"
    if isinstance(value, list):
        return "[" + "".join(f"{to_ron(item)}, /* next */\n" for item in value) + "]"
    if isinstance(value, str):
        return '"' + "".join(c if c.isprintable() and c not in '"\\' else f"\\u{{{ord(c):x}}}" for c in value) + '"'
    return repr(value).lower()


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_case_list(case):
    if case["valid"]:
        assert read_ron(case["text"], "f.ron").line >= 1
    else:
        with pytest.raises(SourceError) as error:
            read_ron(case["text"], "f.ron")
        assert error.value.problems[0].position.line == case["error_line"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (r'"a\n\t\"\\\u{e9}\x41"', 'a\n\t"\\éA'),
        ('r##"a "# // b"##', 'a "# // b'),
        ("[0x1F, 0b101, 0o17, 1_000, -5, 2.5e3, .5, 7u8]", [31, 5, 15, 1000, -5, 2500.0, 0.5, 7]),
        ("[6..22, 1.5..=2., -1.., ..0x10, ..=3u8, .., 1 .. 2]", [[6, 22], [1.5, 2], [-1], [16], [3], [], [1, 2]]),
        ('#![type = "a::B"] #![enable(implicit_some)] #![schema = r"c.json"] 1', 1),
        ("[inf, -inf]", [math.inf, -math.inf]),
        ("/* a /* nested */ b */ 'x' // end", "x"),
        ('#![enable(implicit_some)]\n{"k": (r#type: true,)}', {"k": {"type": True}}),
    ],
)
def test_values(text, value):
    assert value_of(read_ron(text, "f.ron")) == value


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('"a".."z"', "between numbers"),
        ("[1..=]", "a value belongs here"),
        ('#![tpye = "a"] 1', "did you mean 'type'"),
        ("#![schema = 3] 1", "double quotes"),
        ("(a = 1)", "not '='"),
    ],
)
def test_faulty_ranges_and_attributes(text, message):
    with pytest.raises(SourceError, match=message):
        read_ron(text, "f.ron")


@pytest.mark.parametrize("name", ["range.ron", "schema-attribute.ron"])
def test_current_ron_is_read(studio, name):
    studio.edit("voicebake.toml", "ignore_fields = []", 'ignore_fields = ["awake"]')
    shutil.copy(DATA / "cases" / name, studio.root / "zones")
    assert studio.line("The gate is shut.")["zone"] == "a"


def test_a_cr_within_a_text_changes_no_key_and_gets_a_warning(studio):
    def read(saved):
        (studio.root / "zones/a.ron").write_bytes(saved)
        warned = [p["line"] for p in studio("lint", "--json").json if p["code"] == "line-ends"]
        return warned, [line["key"] for line in studio.lines()]

    saved = (DATA / "cases/crlf.ron").read_bytes()
    warned, keys = read(saved)
    assert warned == [1, 2]
    assert read(saved.replace(b"\r\n", b"\n")) == ([], keys)
    assert read(saved.replace(b"one\r\n", b"one\\n")) == ([1], keys)
    studio("approve", studio.key("Line one\nline two."), "--by", "Test", "--text", "Other.", "--override", "a test")
    studio("package", "-o", studio.pack, "--allow-incomplete")
    assert (
        studio("lookup", studio.pack, "--zone", "a", "--npc", "dessa", "--text", "Line one\r\nline two.").out
        == "Other.\n"
    )


def test_every_value_has_its_position():
    node = read_ron('(\n  a: ["é",\n    "two"],\n)', "f.ron").find(["a", 1])
    assert (node.value, node.line, node.column) == ("two", 3, 5)


names = st.from_regex(r"[a-z]{2}_[a-z]{1,4}", fullmatch=True)
scalars = st.text(max_size=12) | st.integers(-(2**63), 2**63) | st.booleans() | st.floats(allow_nan=False)


@given(
    st.recursive(
        scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner, min_size=1, max_size=3)
    )
)
def test_round_trip(value):
    assert value_of(read_ron(to_ron(value), "f.ron")) == value


@given(st.text("()[]{}:,\"'\\/*#!r0x._-e a\n", max_size=30))
def test_any_text_is_read_or_refused_at_a_line(text):
    try:
        line = read_ron(text, "f.ron").line
    except SourceError as error:
        line = error.problems[0].position.line
    assert 1 <= line <= text.count("\n") + 1


@pytest.mark.parametrize("file", sorted((DATA / "ron-crate").glob("*.ron")), ids=lambda path: path.name)
def test_what_the_ron_crate_writes(studio, file):
    def read():
        return [{name: line[name] for name in ("key", "base", "state", "id")} for line in studio.lines()]

    studio.zone.write_text(YARD.replace("The lift is slow today.", r'''"It's a \"slow\" lift,\n\\ today."'''), "utf-8")
    from_yaml = read()
    studio.zone.unlink()
    studio.zone.with_suffix(".ron").write_bytes(file.read_bytes())
    assert read() == from_yaml
