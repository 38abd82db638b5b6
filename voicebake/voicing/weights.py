"""Every number that shapes a take or ranks a candidate. Changing one that shapes a take raises SAMPLING_VERSION."""

from dataclasses import dataclass

from voicebake.language.manner import Manner

# Steering. Prices and bonuses are in nats, the unit of the model's log-probabilities.
NEVER = float("inf")


@dataclass(frozen=True)
class Prices:
    drop_small: float
    add_small: float
    swap_content: float
    swap_small: float
    diction: float


FAITHFUL = Prices(drop_small=6, add_small=3, swap_content=NEVER, swap_small=4, diction=-8)
FREE = Prices(drop_small=3, add_small=0.7, swap_content=0.7, swap_small=1, diction=-4)

DROP_VITAL_WORD = 20.0
DROP_COMMA = 1.0
ADD_COMMA = 3.0
DROP_OR_ADD_OTHER_MARK = 8.0
SWAP_PAUSE = 1.5
ADD_AFTER_THE_END = 3.0  # on top of the word's own price
SWAP_WITHIN_A_CLASS = 2.0  # on top of swap_small
KEEP_A_VERB_THAT_SHOULD_CHANGE = 4.0
STRAY_CAPITAL = 8.0
CONTRACTION_BONUS = 2.0
DROPPING_BONUS = 1.5
ANGRY_DROPPING_BONUS = 5.0
# A take that has strayed this far will fail or be outranked, so finishing it would only cost time.
HIGHEST_PRICE = 14.0
# Words within this of the cheapest way on are proposed to the sampler.
PROPOSAL_MARGIN = 0.5

# Recasting: the bonus, in nats, for a word of the culture's own.
OWN_WORD_BONUS = 1.5
# What a speaker's manner charges for a word. A full speaker keeps the joints that a curt one leaves out.
WORD_PRICES = {
    Manner.CURT: dict.fromkeys(("the", "i", "it", "and", "so", "because", "please", "very"), 1.5),
    Manner.FULL: dict.fromkeys(("the", "i", "it", "they", "he", "she", "so", "please"), -1.5),
}
# Of a culture with closing tags, the share of its untagged lines that are given one.
TAG_SHARE = 0.4

# Of the configured temperature, for the first take of a first attempt.
FIRST_TAKE_TEMPERATURE_SHARE = 0.4
LINES_FOR_EACH_FILLER = 5
# Of steered lines at high affect, the share that open with an oath.
OATH_SHARE = 0.6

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
