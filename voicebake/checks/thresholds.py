"""Every number that decides a finding or its risk. Changing one raises CHECKS_VERSION."""

from voicebake.domain import Rule

# The entailment model's probability that one text follows from the other.
REFUTED = 0.015
UNSUPPORTED = 0.05
VOUCHED = 0.3
DOUBTED = 0.5

# Mean negative log-probability for each token. Sound lines from the default model stay under 1.
SURPRISING = 2.0
BABBLING = 3.5

# Of a clause's content words, the share without a counterpart at which the whole clause is lost or new.
WHOLE_CLAUSE_SHARE = 0.65
# In words, the furthest apart that two things can be and still count as swapped.
LONGEST_SWAP = 24

# A candidate may have this many times the base's words, and a few more.
LENGTH_FACTOR = 1.8
SPARE_WORDS = 5
SPARE_WORDS_WITH_A_BEAT = 10

# New content words, beyond those dropped, that make a fault.
VOLUNTEERED_WORDS = 3
EXPLAINING_WORDS = 3
EXPLAINING_WORDS_WITH_A_REASON = 2
BANTER_WORDS = 2
LONGEST_OATH = 5

# What each finding adds to a line's risk.
RISK_BY_RULE = {Rule.EPISTEMIC: 4, Rule.ENTITY: 4, Rule.MEANING: 3}
RISK_OF_ANOTHER_RULE = 1
RISK_OF_AN_ERROR = 10
RISK_WITHOUT_A_CANDIDATE = 100.0
