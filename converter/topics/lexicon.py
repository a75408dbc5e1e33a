"""The wording by which sentences are cut for topic slides. Patterns are matched against a draft's words."""

import re

from ..language.terms import terms
from ..phrases.draft import pattern

_ADVERBS = r"(?:(?:also|further|then|first|now|here|thus|therefore|\w+ly) )*"
_WORK = r"(?:works?|research|study|studies|directions?|avenues?|steps?|goals?|extensions?|plans?|improvements?)"
_ON_WHAT = r"(?: (?:for|of|on|in)(?: WORD){1,4}?)?"

# Each of these ends where the words for the slide begin.
PLAN = pattern(
    rf"""we {_ADVERBS}(?:(?:plan|intend|hope|aim|want|wish|need|still have|(?:(?:would|'d) {_ADVERBS})?like|look forward
    |are {_ADVERBS}(?:planning|going|hoping|eager)
    |(?:will|might|may) {_ADVERBS}(?:try|attempt|seek|aim|continue|want)) to|will(?! (?:not|be) ))
    (?: (?:also|further|focus on))*
    |we {_ADVERBS}(?:are {_ADVERBS}(?:interested in|working on|planning on)|plan on)(?= \w+ing )
    |(?<=in future work , )we are(?: also| currently)*(?= \w+ing )
    |(?<=future work , )we(?= (?:investigate|explore|extend|study|examine) )|(?<=future work )we expect to
    |it is (?:our|(?:the )?subject of|an? WORD) future work to|(?<=in the future )it may be possible to
    |(?:leave(?: it)?|it (?:is|remains) an? (?:WORD )?question) (?:to|for|as) (?:future|further) {_WORK}
    (?: to|(?= (?:how|whether) ))|it remains to(?! be )
    |(?:(?:would|will|might|may|could) {_ADVERBS}be|it is(?= {_ADVERBS}(?:interesting|worth))) (?:WORD )?
    (?:(?:interesting|intriguing|useful|worthwhile|valuable|desirable|fruitful|beneficial|important|of interest)
    (?: future work)? to|worth(?:while)?(?= \w+ing ))
    |(?:motivates?|inspires?|encourages?) (?:us|(?:our )?future {_WORK}) to
    |{_WORK}{_ON_WHAT} {_ADVERBS}(?:is|are|would be|will be|could be) to
    |(?:approach|idea|option|possibility|alternative|solution) (?:would|could|might) be to
    |future (?:work )?{_WORK} (?:is|would be|will be|could be)(?= (?!interesting|promising|ongoing)\w+ing )
    |(?:future|further|research) {_WORK}{_ON_WHAT} {_ADVERBS}(?:(?:will|could|should|may|might|can)(?! (?:not|be) )
    (?: also)?(?: (?:include|involve|focus on))?|includes?|involves?|comprises?|needs to(?! be ))"""
)
_STUDY = "(?:analysis|study|investigation|exploration|extension|evaluation)"
_FUTURE = rf"(?:in|as|for|to) (?:the |our |an? )?(?:near )?(?:future|further)(?: (?:{_WORK}|{_STUDY}))*"
# The plan stands between these two.
LEAVING = pattern(rf"we {_ADVERBS}(?:must |will )?(?:leave|defer)|(?:,|and) (?:leav(?:e|ing)|defer(?:ring)?)")
TO_THE_FUTURE = pattern(_FUTURE)
# A sentence that puts something off, and only points at it.
DEFERRAL = pattern(
    rf"""(?:we (?:WORD ){{1,5}}?(?:(?:this|these|those|such(?: an?)?)(?: WORD)?|that|it|them|both)(?: further)?
    |(?:this|these|such)(?: WORD)? (?:is|are|remains?|(?:will|would) be)(?: WORD){{0,7}}?) {_FUTURE}(?= $)
    |(?:this|these|such)(?: WORD)? (?:is|are) future work(?= $)
    |we (?:plan|intend) to WORD (?:this|these)(?: WORD)?(?= $)"""
)
# As a plan, "See whether it scales" points nowhere.
FINDING_OUT = pattern("see(?= (?:whether|if|how|what|the) )")
CONTENTS = pattern(
    r"""(?:contain(?:s|ed|ing)?|consist(?:s|ed|ing)? of|compris(?:es?|ed|ing)(?: of)?|composed of|includ(?:es?|ing)|has
    |have|(?:there|which) are|result(?:s|ed|ing) in|yielding|total(?:l?ing| of)|gives us|leaves(?: us with)?)
    (?= (?:(?:about|around|approximately|roughly|over|nearly|more than|a total of) )?\d)"""
)
COMPARISON = pattern(
    rf"""(?:(?:is|are) compared
    |we {_ADVERBS}compared?(?: WORD|(?: WORD){{0,3}}? (?:our|proposed|its)(?: WORD){{1,6}}?)??)
    (?: with| to| against)(?! \d| our | the proposed )
    |as (?:WORD ){{0,2}}baselines?(?: WORD)?(?: ,)? we {_ADVERBS}(?:use|adopt|consider|include|employ|implement|take)\w*
    |baselines?(?: \d)? :|baselines?(?: model| system| method)? (?:is|are|uses)(?= (?:an?|the) )"""
)

# Each of these is the start of a bullet.
ACTION = pattern(
    rf"""(?:we|this (?:paper|work|article|study)) {_ADVERBS}(?:have )?{_ADVERBS}
    (?:propos|present|introduc|develop|describ|design|buil[dt]|creat|construct|collect|releas|provid|contribut|stud
    |investigat|explor|examin|analy|us|employ|adopt|appl|evaluat|test|train|conduct|perform|experiment|compar|consider
    |implement|reimplement|cho[os]|select|includ|extend|formali|formulat|defin|deriv|offer|report|devis|abstract)[a-z]*"""
)
# After a name, as in "We present Foo, a tool that…".
APPOSITION = pattern("(?:,|:|—|–|--) an?|, which")
DEFINITION = pattern(r"(?:WORD ){1,6}(?:is|are) an?")
POSSIBILITY = pattern(
    rf"""(?:could|might|may|can|should|would|will) {_ADVERBS}
    (?:be {_ADVERBS}(?:\w+ed|applicable|useful|possible)|improve|help|allow|benefit|enable)"""
)
# The claim after these is hedged by its own verb.
LEAD_UP = pattern(
    r""",(?: (?:but|and))?|we (?:believe|think|expect|hypothesi[sz]e)(?: that)?|in (?:the )?future(?: work)?(?: ,)?"""
)
# What is put off stands before these words.
DEFERRED = pattern(
    rf"""(?:is|are|remains?|(?:would|may|might|could) be)(?: WORD){{0,5}}? (?:future|further|open|interesting|promising)
    (?: (?:{_WORK}|questions?|problems?|exploration|investigation))
    |(?:is|are|(?:would|may|might) be) {_ADVERBS}worth \w+ing(?= $)"""
)
TASK = pattern(rf"\w+ing|how|whether|an? (?:WORD ){{0,2}}{_STUDY}")

# Where a description may be broken off.
BREAK = pattern(
    r""",|;|:|\(|—|–|--|which|that|while|whereas|because|since|so|as well as|in order to|such as|including
    |using|based on|by(?= \w+ing )|and(?= (?:we|then|also|thus) )|as(?= (?:in|described|outlined|shown) )|according to
    |along with|together with|rather than|instead of|with the (?:aim|goal)"""
)
WEAK_BREAK = pattern("to|for|with|in|on|from|into|through|via|across")
COMMA = pattern(",")
SEMICOLON = pattern(";(?: and)?")
# The names follow, as after "We compare four models:".
NAMES_FOLLOW = pattern(
    r"(?:data sets|datasets|corpora|benchmarks|baselines|methods|models|systems|approaches|algorithms)(?: WORD){0,4}? :"
)
AVAILABLE = pattern("(?:(?:publicly|freely) )?available (?:at|from)")
AND = pattern("and|or")
OPEN_LIST = pattern(r",(?! (?:which|where|an?|we) )(?!.* (?:and|or) )")
# After one of these a phrase is only a part of what was said, as in "about 900 pairs" and "news and web corpora".
BEFORE_PART = pattern(",|and|or|to|about|around|approximately|roughly|nearly|over|than")
# A clause of its own follows.
NEXT_CLAUSE = pattern("(?:, (?:and|but|so|where)|;)(?= (?:we|our) (?!think |believe |hope ))")
# Without its first word, "This corpus holds…" or "The second baseline ranks…" no longer points back.
SPARE_DETERMINER = pattern(
    """(?:this|these)(?= (?:data|datasets?|corpus|corpora|subset|collection|benchmark|baselines?) )
    |the(?= (?:first|second|third|last) (?:baseline|dataset|corpus) )"""
)
MARK = pattern(r"\( (?:[1-6a-f]|i{1,3}|iv) \)|(?<!\( )(?:[1-6]|i{1,3}|iv) \)")
FUTURE_TAIL = pattern(r"(?:in|as|for|to) (?:the |our |a )?(?:near )?future(?: (?:works?|research|studies))?(?= $)")
SETTING = pattern(r"(?:paper|work|article|study|note|future|research|experiments?|addition|particular|end|step)(?= $)")
UNCERTAIN = pattern("not|n't|no|never|cannot|if|unless|whether|could|might|would|neither|nor")
DENIAL = pattern("not|n't|no|never|cannot|neither|nor|without")
POINTS_BACK = pattern("this(?! (?:paper|work|study) )|these|those|such|it|its|they|their|the (?:latter|former)")
ENDS_POINTING = pattern("(?:it|them|this|these)(?= $)")
CONDITION = pattern("if|unless|provided|only|except")
SUBORDINATE = pattern("that|how|whether|if|when|where|which|what|why")
VAGUE = pattern("such an?|(?:respect|regard|order|addition|contrast|terms|a way)(?= $)")
# Once one of these has begun, only a comma or the sentence's end may close it; the examples, not even a comma.
REMARK = pattern(", (?:which|where)")
EXAMPLES = pattern("such as|including|:")
DATA_NOUN = pattern(
    """data|datasets?|corpus|corpora|(?:sub)?sets?|collections?|treebanks?|benchmarks?|samples?|splits?
    |pairs|sentences|documents|instances|examples|images|subjects|participants"""
)
# The head of a phrase that describes data.
DATA_HEAD = pattern(
    """data sets?|datasets?|corpus|corpora|treebanks?|benchmarks?|databases?|data|pairs|sentences|documents|instances
    |examples|images|articles|tweets|reviews|questions"""
)

# Stems. On a topic slide, "this" before one of these needs no antecedent: it is the paper's own.
OWN_WORK = frozenset(
    terms(
        """algorithm analysis approach architecture corpus data dataset formulation framework idea insight method model
        problem resource result scheme setting study system task technique tool work"""
    )
)
# These name a kind of thing and no thing in particular.
GENERIC = frozenset(
    terms(
        """additional algorithm approach baseline benchmark classifier collection compared comparison competitor
        configuration corpora corpus data database dataset detail development evaluation existing experiment
        experimental following implementation method methodology metric model network original preprocessing previous
        prior procedure protocol result set setting setup source split standard statistics system task test training
        validation variant work"""
    )
)
PRESENTING = frozenset(
    terms("approach describe develop introduce method model new novel paper present propose show work")
)
# A bullet with no other words than these says nothing.
EMPTY = (
    GENERIC
    | PRESENTING
    | frozenset(
        terms(
            """address art aspect beyond compare contribution derive direction empirical evidence expect exploration
            explore extend full future important hope initial inspire interesting investigate investigation issue leave
            left look near open performance plan potential problem provide published question relevant remain research
            scope simple state strong study technique thorough understanding use venue verification"""
        )
    )
)

# The rest are matched against a bullet's plain text.
# "Our contributions are threefold", "We compare with several baselines": the news is in what follows.
ANNOUNCEMENT = re.compile(
    r"\b(?:as follows|the following|(?:two|three|four|five|\d)[- ]?folds?|listed below|summari[sz]ed"
    r"|(?:two|three|four|five|six|\d|several|many|some|different|(?:number|variety|range|set) of|various|multiple) "
    r"(?:[\w-]+ ){0,4}(?:contributions|directions|avenues|ways|extensions|baselines|methods|models|systems|approaches"
    r"|questions|data ?sets|corpora|benchmarks|tasks|algorithms|conditions|splits)(?: for (?:[\w-]+ ?){1,3})?$"
    r"|(?:contributions?|directions) (?:[\w-]+ ){0,4}(?:are|is|include)$)",
    re.IGNORECASE,
)
# A plan may well end in "other tasks" or "many datasets".
ANNOUNCED_PLANS = re.compile(r"follow|fold|(?:directions|avenues|ways|extensions|questions)\b")
# The first item of a numbered list whose others were cut off.
LONE_MARK = re.compile(r"\((?:i|1|a)\)(?!.*\((?:ii|2|b)\))")
# Text from a PDF is often cut at "et al.", which leaves a subject without its clause.
CUT_AT_AUTHORS = re.compile(r"(?:,|[A-Z]{2}) \w+ et al\.?$")
# Shortening may cut off the very words that put a sentence on its topic, so a bullet must keep one of these.
STILL_ON_TOPIC = {
    "dataset": re.compile(
        r"(?<![(,] )(?<![(\d])\d|[Dd]ata|[Cc]orp(?:us|ora)|\bsets?\b|bank|[Bb]enchmark|[Cc]ollect|annotat|sample|split"
        r"|pairs|texts|sentences|\b(?:on|from|used?|chose|of) (?:[a-z-]+ ){0,3}[A-Z]"
    ),
    "baseline": re.compile(
        r"(?i:baseline|compar|implement|variant|state.of|classifier)|[a-z].* \(?[A-Z]\w*[A-Z]|^\S+(?: \S+)?[:,]"
        r"|^(?:[A-Z(]\S* ){1,5}\([^)]*\d{4}"
    ),
    "future_work": re.compile(
        r"\b(?:(?<!and )future|further|will|would|could|should|might|may|plan\w*|intend|next|remains?|open"
        r"|needs?|needed|expect|efforts?|leave|left|directions?|interest\w+|worth\w*|promising|envis\w+|ongoing"
        r"|(?:we|is|are) (?:\w+ )?\w+ing|(?:we|work|one) can|can (?:\w+ )?be (?:\w+ly )?\w+ed)\b|\?",
        re.IGNORECASE,
    ),
}
# A sentence on data shows it in its words, or stands under such a heading. "We label clips with CLIP" does neither.
OF_DATA = re.compile(
    r"data|corp(?:us|ora)|bank|benchmark|\bsets?\b|collect|annotat|sampl|split|crawl|\d,\d|\d[kKM]|illion"
    r"|\d (?:[\w-]+ ){0,2}[a-z]+s\b|(?:evaluat|experiment|train|test|result)\w* (?:\S+ ){0,6}(?:on|using|from) ",
    re.IGNORECASE,
)
# Words that put a sentence on a topic outright.
EXPLICIT = {
    "dataset": re.compile(
        r"\b[Ww]e (?:\w+ )?(?:use|evaluate|train|collect|experiment)\w* (?:\S+ ){0,8}(?:data ?sets?|corpus|corpora)\b"
    ),
    "baseline": re.compile(
        r"\b[Aa]s (?:\w+ ){0,3}baselines?\b|\b[Ww]e (?:\w+ )?compared? (?:\S+ ){0,4}(?:with|to|against) "
        r"|\b[Ff]or comparison\b"
    ),
    "future_work": re.compile(
        r"\b(?:[Ff]uture|[Ff]urther) (?:work|research|stud|investigation)|\b[Ii]n the future"
        r"|\b[Ww]e (?:\w+ )?(?:plan|intend|are interested in|would like to (?!thank))|be further (?:improv|extend)"
    ),
}
# What another's model was trained on is not the paper's data.
OF_A_MODEL = re.compile(r"\b(?:model|network|encoder)s?,? (?:\w+ ){0,2}(?:pre-?)?trained on|\bby (?:\w+ )?training on")
# A slide of names with no name on it needs one of these.
SURE_SIGN = {
    "dataset": re.compile(
        r"[Dd]ata ?set|[Cc]orp(?:us|ora)|bank|[Bb]enchmark|\bsets?\b|collect(?:ed|ion of)|\d,\d|\d[kKM]|illion"
        r"|\d (?:[\w-]+ ){0,2}(?:sentences|texts|documents|pairs|articles|images|subjects|participants)"
    ),
    "baseline": re.compile(r"baseline|compar|implement|state.of.the", re.IGNORECASE),
}
PRESENTATION = re.compile(r"(?:We|This \w+) (?:\w+ )?(?:propos|present|introduc|develop|describ)")
# What an abstract offers, and what it says was achieved.
PROPOSAL = re.compile(
    r"\b(?:[Ww]e|[Tt]his \w+) (?:\w+ )?(?:propos|present|introduc|develop)"
    r"|\b(?:described|presented|proposed|introduced) (?:in this|here)"
)
RESULT = re.compile(
    r"\d ?(?:%|×|x\b|times|points)|\b(?:outperform|surpass|beats?\b|achiev|improves|faster|speed-?up"
    r"|improvements? (?:of|over|in)|state.of.the.art (?:result|perform|accura)"
    r"|(?:show|find|found|prove|demonstrate|indicate)s? that)"
)
# An overview is no contribution. Good wishes for the paper are no plan, unless they name the work it should lead to.
PLEASANTRY = re.compile(
    r"\b(?:hope (?:that|this|our)\b(?!.* (?:spur|encourage|motivate|inspire)(?: \S+){5})"
    r"|(?:give|provide) an? (?:\w+ )?overview of the|upon request|are \w+ly available$)",
    re.IGNORECASE,
)
# The end of a sentence that announces a list of names: not "We compare the methods on three domains:".
_LIST_END = r"(?: [^ ]+){0,4}$|(?:following|follows|with|against|are)\W*$"
LIST_OF = {
    "dataset": re.compile(rf"(?:data|sets|corpora|benchmarks|tasks|domains)\S*{_LIST_END}", re.IGNORECASE),
    "baseline": re.compile(rf"(?:baselines|methods|models|systems|approaches|algorithms)\S*{_LIST_END}", re.IGNORECASE),
}
# Under such a heading, each lead-in names one dataset or one baseline.
LISTING_HEADING = {
    "dataset": re.compile("data|corp(?:us|ora)|benchmark", re.IGNORECASE),
    "baseline": re.compile("baseline|compar|compet", re.IGNORECASE),
}
