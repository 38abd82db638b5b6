"""The spellings that still count as one word: its inflections, and the words derived from it."""

from functools import lru_cache

from voicebake.language import dictionary
from voicebake.language.word_tables import inflector

_PARTS = {"verb": "VERB", "noun": "NOUN", "adj": "ADJ", "adv": "ADV"}
_SHORTEST_STEM = 4
_DERIVATIONS = (
    ("", "al"), ("e", "al"), ("", "ly"), ("y", "ily"), ("le", "ly"), ("", "ion"), ("e", "ion"), ("", "ation"),
    ("e", "ation"), ("de", "sion"), ("t", "ssion"), ("", "ment"), ("", "ance"), ("", "ence"), ("ent", "ence"),
    ("", "ness"), ("", "ful"), ("", "ure"), ("e", "ure"), ("", "ous"), ("", "ern"), ("", "en"), ("", "y"), ("e", "y"),
)  # fmt: skip
# These look derived and mean something else.
_FALSE_FRIENDS = frozenset(
    """hardly lately nearly barely shortly likely mostly fairly highly largely scarcely presently department apartment
    basement comment signal personal several final rental party county story ready heavy fairy pretty sorry carry belly
    bully early passion portion station question pasture posture figure pattern lantern listen kitchen business
    witness entrance""".split()
)
_CONTRACTED = {"be": ("'s",), "have": ("'s",), "get": ("gotten",)}


@lru_cache(maxsize=16384)
def headwords(word: str, part: str) -> frozenset[str]:
    """The dictionary forms that this spelling can have as a verb, noun, adj or adv."""
    if word == "'s":
        return frozenset(_CONTRACTED) - {"get"} if part == "verb" else frozenset()
    return frozenset(inflector().getAllLemmas(word).get(_PARTS[part], ()))


@lru_cache(maxsize=16384)
def inflections(headword: str, part: str) -> frozenset[str]:
    table = inflector().getAllInflections(headword, _PARTS[part])
    table = table or inflector().getAllInflectionsOOV(headword, _PARTS[part])
    return frozenset([headword, *_CONTRACTED.get(headword, ()), *(form for forms in table.values() for form in forms)])


def in_the_degree_of(word: str, adjective: str) -> frozenset[str]:
    """The forms of `adjective` in the degree that `word` has: "bigger" for "larger" and "big"."""
    return frozenset(inflector().getAllInflections(adjective, "ADJ").get("JJS" if word.endswith("st") else "JJR", ()))


@lru_cache(maxsize=16384)
def _verb_tags(word: str) -> list[tuple[set[str], bool]]:
    """For each verb that this can be a form of: which forms, and whether its participle is irregular."""
    tables = [inflector().getAllInflections(verb, "VERB") for verb in headwords(word, "verb")]
    return [
        ({tag for tag, spellings in table.items() if word in spellings}, not table.get("VBN", ["ed"])[0].endswith("ed"))
        for table in tables
    ]


def can_be_past(word: str) -> bool:
    return any("VBD" in tags and "VB" not in tags for tags, _ in _verb_tags(word))


def is_only_a_simple_past(word: str) -> bool:
    verbs = _verb_tags(word)
    return bool(verbs) and not word.endswith(("ed", "got")) and all(verb == ({"VBD"}, True) for verb in verbs)


@lru_cache(maxsize=16384)
def family(word: str) -> frozenset[str]:
    """A word's inflections and derived words, without degrees, since "nearest" says more than "near"."""
    heads = {word, *headwords(word, "verb"), *headwords(word, "noun")}
    heads |= {relative for head in heads for relative in _derived(head)}
    inflected = (
        inflections(head, part) for head in heads for part in ("verb", "noun") if head in headwords(head, part)
    )
    return frozenset(heads.union(*inflected))


def _derived(word: str) -> set[str]:
    found = set()
    for endings in _DERIVATIONS:
        for old, new in (endings, endings[::-1]):
            if word.endswith(old):
                other = word.removesuffix(old) + new
                shorter, longer = sorted((word, other), key=len)
                if len(shorter) >= _SHORTEST_STEM and longer not in _FALSE_FRIENDS and dictionary.is_known(other):
                    found.add(other)
    return found
