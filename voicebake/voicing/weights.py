"""Every number that shapes a take or ranks a candidate. Changing one that shapes a take raises SAMPLING_VERSION."""

from voicebake.language.manner import Manner

# Recasting: the bonus, in nats, for a word of the culture's own.
OWN_WORD_BONUS = 1.5
# The penalty, in nats, for a word under each manner. A full speaker keeps small words that a curt one leaves out.
WORD_PRICES = {
    Manner.CURT: dict.fromkeys(("the", "i", "it", "and", "so", "because", "please", "very"), 1.5),
    Manner.FULL: dict.fromkeys(("the", "i", "it", "they", "he", "she", "so", "please"), -1.5),
}
# Of a culture with closing tags, the share of its untagged lines that are given one.
TAG_SHARE = 0.4

# An opener, an oath or a tag may be on one line in this many.
LINES_FOR_EACH_STAMP = 5

# A model slips often when over this share of its first takes do. The count starts as if it had written a few good ones.
MOST_SLIPS = 0.35
PRIOR_TAKES, PRIOR_SLIPS = 10, 2

# Ranking: what counts against a candidate.
AWKWARD_PENALTY = 2.0
DRIFT_PENALTY = 2.0
FINDING_PENALTY = 1.0
NO_VOICE_PENALTY = 0.5
# A first take that scores more than this is kept, and no others are written.
CONVINCING_SCORE = 0.75

# The log-odds that a recast reads badly: a baseline, and what each sign adds. `make calibrate` fits them.
AWKWARD_BASELINE = -3.18
AWKWARD_WEIGHTS = {
    "surprise": 3.08,
    "repeats": 1.53,
    "asks what it said": 1.28,
    "strands a word": 1.12,
    "fronts an object": 0.71,
    "changes a word's form": 0.31,
    "adds small words": 0.37,
    "jumps back": 0.55,
    "shuffles an order": 0.91,
}
