"""Every number that decides a finding or its risk. Changing one raises CHECKS_VERSION."""

from voicebake.domain import Rule

# Mean negative log-probability for each token. Sound lines from the default model stay under 1.
SURPRISING = 2.0
BABBLING = 3.5

# The most words in a question that only names a topic, such as "The north lift?". A longer one is a clause.
LONGEST_TOPIC = 6

# Of the words that only one side has, how many are searched for opposites.
MOST_COMPARED = 24

# A take may have this many times the base's words, or grow somewhat more than the culture's examples do,
# and a few words more.
LENGTH_FACTOR = 1.8
BEYOND_THE_EXAMPLES = 1.2
SPARE_WORDS = 7
SPARE_WORDS_WITH_A_BEAT = 12

# Runs of words that a take says again: the shortest that counts, and the length at which any words do.
SHORTEST_REPEAT = 3
NO_CHANCE_REPEAT = 5

# A new sentence with this many content words tells something.
VOLUNTEERED_WORDS = 3
LONGEST_OATH = 5

# What each finding adds to a line's risk.
RISK_BY_RULE = {Rule.EPISTEMIC: 4, Rule.ENTITY: 4, Rule.MEANING: 3}
RISK_OF_ANOTHER_RULE = 1
RISK_OF_AN_ERROR = 10
RISK_WITHOUT_A_CANDIDATE = 100.0

# The log-odds that a meaning drifted: a baseline, and what each piece of evidence adds. `make calibrate` fits them.
DRIFT_BASELINE = -5.04
DRIFT_WEIGHTS = {"the judge is not sure of it": 0.78, "a word changed its form": 0.38}
# Stands for the judge's log-odds where it is off. It is not fitted: a line with no other sign just counts as low risk.
DOUBT_UNJUDGED = -4.5
# Under this chance, a line may be approved with a page of others.
LOW_DRIFT = 0.05
