"""Closed classes of English. They are grammar, the same for every setting; vocabulary lives in cultures/."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _phrases(**classes: str) -> dict[str, str]:
    return {phrase.strip(): name for name, phrases in classes.items() for phrase in phrases.split(",")}


ARTICLES = _words("a an the")
POSSESSIVES = _words("my your his her its our their")
DETERMINERS = ARTICLES | POSSESSIVES | _words("this that these those each every any some another no")
BE = _words("am is are was were be been being 's")
MODALS = _words("will would shall should can could may might must ought")
AUXILIARIES = BE | MODALS | _words("have has had having do does did")
PREPOSITIONS = _words(
    """of to in on at by for from with into onto upon about as over under through across along around round past
    against between among toward towards near beside behind within during off out up down"""
)
CONJUNCTIONS = _words("and but or so nor yet because if unless until while when though although since than whether")
SUBJECTS = _words("i you he she it we they there")
PERSONS = _phrases(
    speaker="i, me, my, mine, myself",
    speakers="we, us, our, ours, ourselves",
    listener="you, your, yours, yourself, yourselves",
    he="he, him, his, himself",
    she="she, her, hers, herself",
    they="they, them, their, theirs, themselves",
)
QUESTION_WORDS = _words("who whom whose what which where why how")
NEGATIONS = _words("not no never nobody nothing none nowhere neither without hardly barely scarcely")
FUNCTION_WORDS = (
    DETERMINERS
    | AUXILIARIES
    | PREPOSITIONS
    | CONJUNCTIONS
    | SUBJECTS
    | QUESTION_WORDS
    | NEGATIONS
    | frozenset(PERSONS)
    | _words("itself here then just got get gets getting please too also very really quite such own else ever one ones")
)
# A sentence cannot end on one of these.
DANGLING = ARTICLES | _words("my your our their and but or because if unless until than whether every although")
CLAUSE_OPENERS = _words("but so because if unless until while when though although since whether and or")
INTERJECTIONS = _words(
    """yes yeah yep aye okay ok oh ah eh huh hm hmm uh um er alright anyway hello hi goodbye bye alas alack lo hark
    ooh och ach aw bah hey ho oi pah tsk tut ugh whoa yea"""
)
# After a dropped "I" these still read as statements. Any other bare verb reads as an order.
STATIVE_VERBS = _words(
    "know think have need want like remember recall see hear believe care mind owe reckon figure guess suppose "
    "doubt hope wish mean understand expect suspect"
)
# Verbs that commonly open an order, and so are not the first word of a name.
OPENING_VERBS = _words(
    """ask tell take use go see find call try check meet bring get give send show leave follow visit help watch keep let
    put move head talk clear close open avoid enter board catch pay thank remind warn seen saw heard met told asked"""
)

# Each class is one force or one source. Words in a class may be swapped with a warning; classes may not.
STANCES = _phrases(
    likely="""i think, i do not think, i thought, i reckon, i do not reckon, i believe, i do not believe, i figure,
        i suspect, i guess, i suppose, i expect, i imagine, i assume, i gather, i bet, i would say, i would guess,
        i would bet, my guess, we think, we believe, we suspect, i feel like, as far as i, far as i, if you ask me,
        pretty sure, fairly sure, fairly certain, almost certain, almost sure, almost certainly, probably, likely,
        most likely, presumably, chances are, odds are, if i remember, if i recall, to my knowledge, in my opinion,
        probable, all probability, all likelihood, like as not, belike, methinks, to my mind, my belief, i daresay,
        i dare say""",
    possible="""might, may, maybe, perhaps, possibly, possible that, could be, could have, a chance that, is a chance,
        perchance, mayhap, mebbe""",
    unsure="""not sure, not certain, not too sure, not entirely sure, unsure, uncertain, do not know, no idea, no clue,
        can not say, could not say, can not tell, can not be sure, hard to say, who knows, i wonder, do not remember,
        do not recall, can not remember, can not recall""",
    doubtful="doubt, doubtful, unlikely, not likely",
    seeming="""seem, seems, seemed, seemingly, appears to, appear to, appeared to, it appears, appears that, looks like,
        look like, looked like, looks to be, looks to have, looks as, sounds like, sounded like, as if, as though,
        by the look, by the looks, from the look, evidently""",
    inferred="must have been, must have",
    certain="""i am certain, i am sure, i am positive, i am quite sure, i am absolutely, am dead sure, definitely,
        certainly, surely, for sure, for certain, no doubt, without a doubt, undoubtedly, for a fact, i swear,
        guarantee, guaranteed, obviously, absolutely, bound to, sure to, no question, that is a fact, that 's a fact,
        i promise, count on it, that is certain, that 's certain""",
    hearsay="""heard, i hear, word is, word 's, word has it, word going, word around, they say, people say, folks say,
        some say, everyone says, rumour, rumor, rumoured, rumored, apparently, supposedly, reportedly, allegedly,
        talk is, i was told, i am told, been told, we were told, story goes, is said to, are said to, hear tell,
        it is said, word reached, word has reached, word goes""",
    told="""told me, told us, tells me, tells us, said, says, according to, mentioned, claims, claimed, admitted,
        swears, informed me, 's account, have it from, had it from""",
    witnessed="""saw, seen, i was there, we were there, was right there, watched, noticed, spotted, witnessed, own eyes,
        caught sight, beheld, laid eyes""",
)
HEDGES = _words("likely possible unsure doubtful seeming inferred")

# Relations that a plot can turn on.
RELATIONS = _phrases(
    before="before, prior to",
    after="after, afterward, afterwards",
    until="until",
    unless="unless",
    since="since",
    during="while, during, whilst",
    condition="if, provided, as long as, so long as",
    cause="because, due to, on account of",
    exception="except, apart from, other than",
)
QUANTITIES = _phrases(
    all="""all, every, each, whole, entire, everyone, everybody, everything, everywhere, both, completely, entirely,
        fully""",
    most="most of, mostly, most",
    many="many, much, plenty, lots, loads, a lot, dozens, hundreds",
    some="some, several, a few, few, a couple, a handful, part of, partly",
    half="half",
    always="always, constantly, every time",
    usually="usually, normally, often, generally, frequently, typically",
    sometimes="sometimes, occasionally, now and then, at times",
    rarely="rarely, seldom",
    almost="almost, nearly, near enough, close to",
    at_least="at least, more than, or more, upward of",
    at_most="at most, less than, fewer than, or less, or fewer",
    only="only, solely",
)
OBLIGATIONS = _phrases(
    required="must, have to, has to, had to, got to, need, needs, needed, required, require, requires",
    advised="should, ought to, had better, would better, supposed to",
    allowed="can, allowed, permitted, free to",
)

UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
CARDINALS = {word: value for value, word in enumerate([*UNITS.split(), "eighteen", "nineteen"])} | {
    word: 20 + 10 * index for index, word in enumerate(_TENS.split())
}
SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 1_000_000}
_ORDINAL_NAMES = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
ORDINALS = {word: index + 1 for index, word in enumerate(_ORDINAL_NAMES.split())} | {
    word.removesuffix("y") + ("ieth" if word.endswith("y") else "th"): value
    for word, value in CARDINALS.items()
    if value > 12
}
# Words that imply a number without stating one.
IMPLIED_NUMBERS = {"a": 1, "an": 1, "single": 1, "once": 1, "both": 2, "pair": 2, "couple": 2, "double": 2, "noon": 12}

# These end a line well, although their last word would leave any other unfinished.
WHOLE_ENDINGS = ("now and then", " a while", "good while", "long while", "little while", "the while", "worth while")
SUFFIXES = {"n't": "not", "'ll": "will", "'ve": "have", "'re": "are", "'m": "am", "'d": "would", "'s": "'s"}
SPOKEN_FORMS = {
    "can't": "can not", "cannot": "can not", "won't": "will not", "shan't": "shall not", "ain't": "is not",
    "let's": "let us", "gonna": "going to", "gotta": "got to", "wanna": "want to", "dunno": "do not know",
    "outta": "out of", "kinda": "kind of", "sorta": "sort of", "lemme": "let me", "gimme": "give me", "'em": "them",
    "ya": "you", "yer": "your", "'cause": "because", "till": "until", "til": "until", "'til": "until", "nope": "no",
    "nah": "no", "noone": "nobody", "anybody": "anyone", "somebody": "someone", "everybody": "everyone",
    "towards": "toward", "afterwards": "afterward", "tis": "it is", "twas": "it was", "twere": "it were",
    "twill": "it will", "nay": "no", "naught": "nothing", "ne'er": "never",
}  # fmt: skip

CONTRASTS = frozenset("but though although however yet".split())
CONDITIONS = frozenset("if when whenever once".split())
CAUSES = frozenset("because since".split())
AGREEMENTS = frozenset("yes yeah aye yep".split())
BEFORE_A_VERB = frozenset(("not", "never", "just", "only", "already", "still"))
TENSE_OF_BE = dict.fromkeys(("was", "were"), "past") | dict.fromkeys(("am", "is", "are", "'s"), "present")
# These deny as a negation does, in any of their forms.
DENYING_WORDS = _words("unable impossible lack fail refuse decline forbid ban deny nor unless")
SOFT_NEGATIONS = frozenset(["hardly", "barely", "scarcely"])
SINGULAR_SUBJECTS = ("he", "she", "nobody", "someone", "everyone", "anyone")
REVERSING_PREFIXES = ("un", "dis", "de", "non")
DAYS = frozenset("monday tuesday wednesday thursday friday saturday sunday".split())
