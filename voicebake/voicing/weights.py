"""Every number that shapes a take or ranks a candidate. Changing one that shapes a take raises SAMPLING_VERSION."""

from dataclasses import dataclass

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

# Of the configured temperature, for the faithful take of a first attempt.
FIRST_TAKE_TEMPERATURE_SHARE = 0.4
# Of lines that get an opener without needing one.
FILLER_SHARE = 0.1
OATH_SHARE = 0.6

# Ranking. A copy of the base scores 0, and any other candidate starts from 1.
GOOD_ENOUGH = 0.3
CHANGE_BONUS = 2  # for the share of words changed
MOST_REWARDED_CHANGE = 0.4
BEAT_BONUS = 0.5
REWORDING_PENALTY = 0.3
FINDING_PENALTY = 1.2
# A word outside the culture's diction has only the entailment model to vouch for it.
TRUSTED_ENTAILMENT = 0.95
ASSUMED_ENTAILMENT = 0.9
VOUCHED_LIBERTY_PENALTY = 0.25
LIBERTY_PENALTY = 1.5
DOUBT_PENALTY = 0.5
NEW_WORD_PENALTY = 0.4
SURPRISE_PENALTY = 0.2
CHANGED_VERB_PENALTY = 0.1
