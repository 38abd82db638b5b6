"""Every number that shapes a take or ranks a candidate. Changing one that shapes a take raises SAMPLING_VERSION."""

# The share of the project's temperature at which a line's first recast is sampled.
FIRST_TAKES_HEAT = 0.3

# Of a culture with closing tags, the share of its untagged lines that are given one.
TAG_SHARE = 0.4

# An opener, an oath or a tag may be on one line in this many.
LINES_FOR_EACH_STAMP = 5

# A model slips often when over this share of its first takes do. The count starts as if it had written a few good ones.
MOST_SLIPS = 0.35
PRIOR_TAKES, PRIOR_SLIPS = 10, 2

# A first recast that scores more than this is kept, and no others are written.
CONVINCING_SCORE = 0.65
