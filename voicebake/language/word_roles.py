"""Short lists of words that play one role in a check, in the word account or in finding names."""

from voicebake.language import english

# Grammar that any recast may add or drop.
FREE = (
    english.ARTICLES
    | english.BE
    | frozenset(
        """have has had having do does did done doing get gets got getting that this those these it its they them their
        one ones there what who whom which you your and so then of to any""".split()
    )
)
# Speech leaves these out, but a new one would tell something.
DROPPABLE = frozenset("in on at please very really also too quite shall i itself".split())
SPANS_OF_TIME = frozenset(
    """minute hour day morning afternoon evening night shift week month season summer winter year decade generation
    while ages long time""".split()
)
LEAVING = "somewhere things time work elsewhere later go going need move run dash head sorry off leave".split()
ASKING = frozenset(
    """know want need like suit suits help helps manage find try tried sound sounds follow mind fancy ready all right
    alright okay good fine enough much work works way hand for with about how where can will would yourself""".split()
)
# These come and go with the wording ("the first thing", "one of them", "give me a second").
LOOSE_NUMBERS = ("one", "first", "second")
BEFORE_A_TIME = ("at", "until", "from", "by", "before", "after", "past")
# These have an everyday sense too. They mark no stance when the other text expresses that sense in other words.
EVERYDAY_SENSES = {
    "may": {"can", "allowed", "permitted", "could", "free", "welcome"},
    "could be": {"can", "able"},
    "could have": {"nearly", "almost", "would"},
    "must have": {"need", "needs", "required", "got"},
    "says": {"lists", "shows", "states", "reads", "listed", "shown", "written", "say"},
    "said": {"listed", "showed", "stated", "read", "say"},
    "watched": {"guarded", "minded", "monitored", "supervised"},
    "seen": {"see", "visible"},
    "heard": {"hear"},
    "claims": {"claim"},
    "according to": {"per", "following", "by"},
}
SPEECH_VERBS = frozenset("say mutter mumble shout whisper reply yell ask".split())
# Before a colon, these are a prompt's labels or a model's own.
LABELS = frozenset(
    """line voiced voice rewrite rewritten original base output answer response reply result speaker tone delivery mood
    keep action behavior dialogue translation version take npc""".split()
)
OATH_OPENERS = ("by", "sweet", "great", "holy", "mother", "oh", "good", "dear", "merciful", "blazing", "burning")
NEVER_AFTER_A_MODAL = ("got", "gets", "has", "had", "is", "are", "was", "were", "been", "went", "goes")
# After these, a number is no part of a name, as in "I paid Mara 20 credits".
GIVING_VERBS = frozenset(
    """pay pays paid give gives gave given owe owes owed lend lent sell sold send sent offer offered charge
    charged""".split()
)
# Nobody is called by these alone, unless that is the whole of their name.
TITLES = english.FUNCTION_WORDS - english.MODALS | frozenset(
    """mr mrs ms mx miss mister madam madame sir dame lord lady master mistress dr doctor doc prof professor st saint
    king queen prince princess duke duchess baron baroness count countess earl emperor empress chancellor
    captain capt commander cmdr admiral general gen colonel col major lieutenant lt sergeant sgt corporal cpl private
    ensign cadet officer agent marshal sheriff deputy constable detective inspector warden knight squire
    mayor governor senator president minister councillor councilor judge magistrate ambassador director
    father mother brother sister aunt auntie uncle cousin grandma grandpa granny nan widow elder
    reverend bishop abbot abbess priest priestess friar pastor nurse chef coach boss chief head foreman overseer
    old young big little high grand great senior junior jr sr first second third
    guard dock gate night day shift station tram ticket market farm crew shop town city village castle
    worker trader merchant keeper assistant clerk soldier man woman boy girl""".split()
)
