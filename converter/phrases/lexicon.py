"""The words that the rules know. Patterns run over `Draft.line`, where punctuation marks are words too."""

from ..language.terms import terms
from .draft import pattern

_PLACE = r"""(?:(?:sub)?sections?|secs?|sect|§+|chapters?|appendix|appendices|app|figures?|figs?|tables?|tab|tbl|eqs?
    |eqns?|equations?|algorithms?|alg|listings?|theorems?|lemmas?|propositions?|corollary|definitions?|lines?|panels?
    |examples?)"""
_NUMBER = r"(?:<ref>|~?\d[\d.]*[a-z]?|[a-z]\.?\d[\d.]*|[ivx]+|[b-h])"
_NUMBERS = rf"(?:\( {_NUMBER} \)|{_NUMBER})(?: \( [a-z] \)| (?:and|to|~[-–]) {_NUMBER})*"
_POINTER = rf"(?:(?:supplementary )?{_PLACE}(?: ?\.)? {_NUMBERS}|<ref>(?: and <ref>)?|(?:figure|fig\.?|table)\d+)"
_PAPER = r"(?:this|the present|the current|our) (?:paper|work|study|article|letter|note|thesis|manuscript|report)"
_HERE = r"(?:this|the (?:next|following|previous|preceding|last)) (?:(?:sub)?sections?|chapters?|part)"
_SHOWN = """(?:shown|seen|illustrated|depicted|described|discussed|presented|reported|summari[sz]ed|listed|detailed
    |given|explained|mentioned|noted|demonstrated|outlined|defined|introduced|indicated|stated|observed|visuali[sz]ed
    |plotted|displayed|highlighted|derived)"""
_BEFORE = "(?:above|below|earlier|before|later|previously)"

# Clutter: deleted wherever it is found.

LIST_MARK = pattern(r"[•·∙*]|\( (?:\d|[a-h]|[ivx]+) \)|(?:\d|[a-h]|[ivx]+) \)|\d \.|\d\.")
ITEM_MARK = pattern(r"\( (?:[1-6a-f]|i{1,3}|iv) \)|(?<!\( )(?:[1-6a-f]|i{1,3}|iv) \)")
MARKERS = pattern(
    rf"""(?:however|moreover|furthermore|therefore|thus|hence|consequently|additionally|nevertheless|nonetheless
    |accordingly|finally|lastly|firstly|secondly|thirdly|specifically|interestingly|importantly|notably|crucially
    |unfortunately|fortunately|surprisingly|remarkably|indeed|meanwhile|conversely|in fact|of course|for example
    |for instance|to this end|to that end|towards? this (?:end|goal)|for th(?:is|at) (?:reason|purpose)|and|but
    |as a (?:first|second|next|final) step|in {_PAPER}|in {_HERE}|in what follows)(?! (?:of|for|to) )(?: ,)?
    |(?:also|first|second|third|fourth|next|then|now|here|further|so|yet|still|again|overall|instead|besides|similarly
    |likewise|clearly|obviously|naturally|formally|concretely|briefly|subsequently|afterwards|together|ultimately
    |rather|namely|essentially|basically|actually|last|in addition|in particular|(?:in|by) (?:\w+ )?contrast|in turn
    |in summary|in short|in sum|in conclusion|in brief|in essence|in detail|in comparison|in other words|first of all
    |on the (?:one|other) hand|on the contrary|at the same time|as (?:a )?(?:result|consequence)|as such|as expected
    |that is|to summari[sz]e|to conclude|to sum up|taken together|in the following|as an example|in this (?:way|regard)
    |(?:more|most|not) (?:specifically|precisely|importantly|formally|concretely|notably|surprisingly|interestingly)
    |throughout {_PAPER}|to (?:do|achieve) (?:so|this)|(?:because of|due to) this|for these reasons|this way|in doing so
    |luckily|even so|(?:more )?recently|throughout|unsurprisingly|correspondingly
    |alternatively|i\.e\.?|e\.g\.?
    |to (?:begin|start) with|on top of (?:this|that)
    |as (?:we|one) (?:can|will|shall) see|as (?:can be |we have |previously |already )?{_SHOWN}(?: {_BEFORE})?
    |(?:from|in) {_POINTER}|as {_POINTER} (?:shows|illustrates))(?: ,|(?= we ))
    |(?:in|as|for) (?:the |our )?future(?: work| research)?(?: ,)?(?= we (?:also )?(?:will|plan|would|hope|intend) )
    |these(?= (?:results|findings|experiments|observations) (?:suggest|indicate) that )"""
)
INNER_MARKERS = pattern(
    rf""", (?:however|therefore|thus|moreover|furthermore|in turn|in fact|of course|on the other hand|in contrast|then
    |in particular|though|indeed|in addition|instead|nevertheless|meanwhile
    |for (?:example|instance)|in {_PAPER}|as {_SHOWN}) ,"""
)
# These go when they modify the main verb.
FILLERS = pattern(
    """also|therefore|thus|hence|then|furthermore|additionally|actually|indeed|finally|here|however|again
    |(?<=we )(?:further|first|next|now|instead|briefly|simply)"""
)
POINTERS = pattern(
    rf"""(?:, )?as (?:is |can be |we )?(?:{_SHOWN}|show|see|discuss) (?:in|by|from) {_POINTER}(?: ,)?
    |, (?:which (?:is|are) )?{_SHOWN} in {_POINTER}(?: ,|(?= $))
    |[,;] (?:see|cf\.?)(?: also)? {_POINTER}(?: for (?:more )?details)?(?: ,|(?= $))
    |(?:, )?as {_SHOWN} {_BEFORE}(?: ,)?"""
)
LOCATIONS = pattern(rf"(?:{_SHOWN} )?in (?:{_POINTER}|{_PAPER}|{_HERE})|{_SHOWN} (?:here|{_BEFORE})")
# A frame that only asserts what follows. Those that hedge, as "suggests" and "believe" do, are not among them.
FRAMES = pattern(
    rf"""(?:(?:earlier )?(?:we|one|i)(?: (?:can|also|further|first|then|finally|clearly|empirically|experimentally
    |have|will|now|indeed))*
    (?: (?:show|showed|shown|find|found|observed?|noted?|noticed?|see|seen|demonstrated?|proved?|concluded?
    |confirm(?:ed)?|verif(?:y|ied)|emphasi[sz]e|stress|remark(?:ed)?|recall|establish(?:ed)?|point out|discover(?:ed)?))
    |(?:(?:(?:our|the|these) )?(?:(?:experimental|empirical|extensive|numerical|simulation|evaluation|main) )*
    (?:results?|experiments?|analys[ie]s|findings|evaluations?|simulations|figure|table|plot|comparison)
    (?: (?:{_SHOWN} )?in {_POINTER})?|{_POINTER}|{_PAPER}|this)(?: (?:also|further|clearly))?
    (?: (?:show(?:s|ed)?|demonstrate[sd]?|reveal(?:s|ed)?|confirm(?:s|ed)?|illustrates?|proves?))
    |(?:please )?(?:note|notice|recall|observe)|it turns out|it follows|it has been shown|this (?:means|implies)
    |it (?:is|can be|should be|must be)(?: also)? (?:clear|evident|obvious|seen|observed|noted|well known|shown
    |worth (?:noting|mentioning)|(?:important|interesting|easy) to (?:note|see)))
    (?: (?:from|in) {_POINTER}| here| empirically| experimentally)? that"""
)
ACRONYM = pattern(r"\( (?:WORD|~WORD ~- ~WORD) \)")
# An aside that holds one of these limits the claim.
QUALIFYING = pattern(
    r"""not|n't|no|never|only|if|unless|except|when|but|although|though|albeit|without|at (?:least|most)|up to|almost
    |nearly|possibly|potentially|probably|perhaps|approximately|roughly|mostly|partially|partly|assuming|provided|vs\.?
    |versus|than|compared|on average|resp\.?|respectively|under|(?<=\( )(?:and|in|on|at|with|for(?! details| short))"""
)
EXEMPLIFYING = pattern(r"\( (?:e\.g\.?|i\.e\.?|see|cf\.?|such as|for (?:example|instance)|like|including|also)")

# Cuts: deleted when a sentence is too long.

# What opens a sentence without limiting its claim: a purpose, a reason, a concession.
DISPENSABLE_OPENING = pattern(
    """(?:in order )?to (?!(?:the|our|a|an|some|date|first|leading|lowest) )WORD|since|because|although|though|while
    |whereas|even though|despite|in spite of|unlike|instead of|rather than|in addition to|in contrast (?:to|with)
    |besides|apart from|(?:inspired|motivated) by|building (?:on|upon)|due to|owing to|thanks to|contrary to
    |different(?:ly)? from|similar(?:ly)? to|as opposed to|for (?:simplicity|completeness|convenience|brevity)"""
)
# Before "we", these say how the authors went about it.
MANNER_OPENING = pattern("using|following|based on|by|through|via|as|like|after|with|having|leveraging|drawing")
RELATIVE_TAIL = pattern(", (?:which|who|whose|whereby|wherein|where|(?:in|for|of|from|on|with|each of|all of) which)")
EXAMPLE_TAIL = pattern(
    r""", (?:like|namely|that is ,|for (?:example|instance)|especially|particularly|in particular|notably|ranging from
    |as well as|along with|together with|similar to|as in|following)|such as|e\.g\.?|i\.e\.?|including"""
)
REASON_TAIL = pattern(
    """, (?:since|as|so|thus|hence|thereby|therefore|while|whereas|even (?:though|if))
    |because|due to|in order to|so as to|so that
    |and (?:thus|hence|therefore|thereby|so)"""
)
MEANS_TAIL = pattern(r"(?:by )?using|via|by \w+ing|based on|instead of|rather than|while \w+ing|, with")
# A tail that hangs one of these on the rest of the sentence is never cut.
LIMITING = pattern(
    r"""if|unless|when|whenever|until|provided|providing|assuming|given|except|excluding|only|but|yet|although|though
    |albeit|however|than|compared|relative|versus|vs\.?|at (?:least|most)|as long as|depending|subject to|without|or|nor
    |under|respectively|on average|according|at the (?:cost|expense|price)|ignoring|neglecting"""
)
# Wherever one of these stands in a tail, it may take back part of the claim.
RETRACTING = pattern("but|although|though|albeit|unless|except|provided that|as long as|at least|only (?:if|when)")
# After one of these, what follows without a comma may be what makes the claim true.
SCOPING = pattern(
    """not|n't|no|never|cannot|none|neither|nor|only|few|little|hardly|rarely|without|all|any|every|each|first|best|most
    |least|too|enough|so|such|same|both|either|whether|if|when|unless|fails?|lacks?|hard|difficult|impossible|unable
    |more|less|between|compared?|what|how|where"""
)
# After one of these, the two sides of an "and" are not each claimed.
BINDING = pattern("not|n't|no|never|cannot|neither|nor|both|either|whether|if|when|unless|only|between|hard|difficult")
# A result holds only under its conditions, so nothing is cut from it for being a detail.
ACHIEVING = pattern(
    """(?:achiev|obtain|reach|outperform|improv|reduc|increas|observ|gain|prov|show|find|get|assum|requir|need|beat)
    (?:e|es|ed|s)?|found|got|can|could|may|might|must"""
)
RESULT = pattern(r"%|\d[\d.]*[x×]|outperform\w*|speedups?|faster|show that")
# With one of these, a purpose is a condition: "needs a day to converge".
NEEDING = pattern(r"(?:need|requir|tak|must|suffic|necess|allow|enabl|caus|forc|lead|ask|expect|want|should)\w*|took")
# These need both of their objects: "replace A with B".
TWO_SIDED = pattern(
    """(?:compar|replac|combin|convert|transform|map|mapp|divid|split|appl|extend|adapt|assign|add|relat|integrat|treat
    |incorporat|translat|restrict|limit|set|refer|distinguish|separat|provid|allow|enabl|augment|feed|project|attribut)
    (?:e|es|ed|s|ing|y|ied|ying)?|(?:effect|impact|influence|ability|extent|range|ranging)s?"""
)
COMPLEMENTS = frozenset(("dobj", "attr", "acomp", "ccomp", "xcomp", "oprd", "pobj", "pcomp", "agent"))
# What follows one of these is not asserted.
HYPOTHETICAL = pattern(
    r"if|whether|not|(?:assum|suppos|hypothes|condition|requir|conjectur|question|goal|should|must)\w*"
)
HEDGING = pattern(
    r"""(?:suggest|believ|argu|claim|expect|speculat|suspect|think|seem|appear|hope|might|may|could|possib|perhaps)\w*
    |<cite>|that"""
)

# Faults: a bullet with one of these is not shown.

POINTING = pattern(
    rf"""{_POINTER}|<display>|<link>|§\S*|{_HERE}|(?:the|this) (?:figure|table|appendix|plot|supplement\w*)
    |(?:left|right|top|bottom|upper|lower|middle|first|second|third|last|inset)(?:most)? (?:panel|plot|column|row)s?
    |(?:solid|dashed|dotted|blue|red|green|orange|gr[ae]y|black) (?:line|curve|dot|bar|point)s?|in (?:blue|red|green)
    |~[xy] ~- ~axis|~?(?:top|bottom|upper|lower)(?: ~-)? ~?(?:left|right)
    |^(?:columns?|rows?)|details .* (?:described|given|found)
    |the (?:graph|diagram|image)s? (?:shows?|illustrates?)|^(?:colou?rs|symbols|error bars)
    |(?:left|right)most|on the (?:left|right|~left|~right)|panels? (?:shows?|of)
    |as follows|(?:the|with|in|of) following|aforementioned|in question|interested readers?|snippet below
    |(?:by|until|since) then|at that (?:point|time)
    |the (?:latter|former|above|shown)|(?:above|below)(?= $| ,| (?:is|are|we|and|shows?) )
    |{_SHOWN} {_BEFORE}|(?:previously|just) {_SHOWN}|here|see|cf\.?|appendix|(?:in|of|from|by|to|using) \( \d+ \)
    |the (?:first|second|last|next|previous|preceding) (?:lemma|theorem|equation|example|paragraph|result)
    |(?:of the form|instead|as well|too|either)(?= $)"""
)
BOILERPLATE = pattern(
    r"""(?:is|are) (?:organi[sz]ed|structured) as|(?:rest|remainder) of (?:this|the) (?:paper|article|section|work)
    |we (?:would like to )?(?:thank|acknowledge)|grateful|all rights reserved|copyright|©|licen[sc]ed under
    |(?:work|research|study) (?:was|is|has been)(?: \w+ly| in part)? (?:supported|funded)|corresponding author
    |available (?:at|from|(?:up)?on request)
    |the readers?|(?:due to|lack of|for reasons of) space|space (?:limit|constrain)\w*
    |https?\S*|www\.\S*|\S+@\w+\.\S+|we (?:conclude|begin|start|end|close) (?:with|by|in)|beyond the scope
    |todo|fixme|^(?:figure|fig\.?|table) \d+ [:.]|^\( (?:19|20)\d\d\w? \)
    |(?:supported|funded) (?:in part )?by .*(?:foundation|grant|university|institute|fellowship|council)s?
    |(?:completes|concludes|omit) the proof|without loss of generality"""
)
# A first clause with one of these sets the scene for the rest of its sentence.
SCENE = pattern(r"in (?:this|that|such a) (?:case|setting|regime|limit)|panels? shows?")
UNFIT_OPENING = pattern(
    """whether(?!.* (?:remains?|depends?|unclear|unknown|open|question) )
    |(?:of|among) (?:which|them)
    |let|suppose|assume|consider|otherwise|which|where|whose|or|nor|that|thus|hence|however|moreover|therefore|and|but
    |then|so|also|there(?! (?:is|are|exists?|has|have|was|were|remains?) )|the authors?|he|she|his|her|it|they|such
    |both(?= (?:are|have|of) )|(?:the |all )?others?|we use the term|another|one (?:is|of them|example)
    |each(?= (?:is|has|of them) )|similar(?! to)
    |the (?:first|second|third|fourth|last|next|rest|remaining|same|reason|result|answer|two|three)
    |all(?= (?:are|have) )|there (?:is|are) (?:further|other|another)|doing so|as (?:a result|such)
    |(?:some|many|most)(?= (?:are|have|even|also) )"""
)
DEMONSTRATIVE = pattern(
    rf"""(?!{_PAPER} )this|these|those(?! (?:of|that|who|which|with|in|from|\w+ed) )|such(?! (?:as|that) )
    |do(?:es|ing)? so|(?:the|a) (?:opposite|similar|analogous)(?!(?: WORD)? (?:to|of|as) )
    |(?<=the )same(?!.* (?:as|for|across) )|for similar reasons|both(?!.* and )|both(?= \w+s , (?:the|we|our) )
    |in (?:both|either|each|other) cases?|(?<=for )others(?= $)"""
)
# On a slide about the paper's own work, "this method" needs no antecedent.
OWN_WORK = frozenset(
    terms("approach method model framework system technique algorithm architecture dataset analysis task problem idea")
)
PRONOUNS = pattern("it|its|they|them|their|theirs|he|she|his|her")
DUMMY_IT = pattern(
    """it(?: (?:is|was|becomes|be|may|can|would|not|often|very|more|less|much|still|usually))* (?:(?:im)?possible
    |hard(?:er)?|difficult|eas(?:y|ier)|necessary|important|crucial|essential|(?:in)?feasible|challenging|useful
    |desirable|natural|expensive|common|critical) (?:to|for)"""
)
ARTICLES = frozenset(("a", "an", "the"))
UNFIT_ENDING = frozenset(
    "a an the of and or but that than by in with to for from on at as is are was were be which not both , ( such "  # noqa: SIM905
    "namely including into between if when while we have has where".split()
)
FIRST_PERSON = pattern(r"we|our|ours|us|i(?= \w)|my|this (?:paper|work|study|article|thesis)")
REPORTING = pattern(
    """propos(?:e[sd]?)|introduce[sd]?|show(?:s|n|ed)?|found|report(?:s|ed)?|suggest(?:s|ed)?|argue[sd]?|claim(?:s|ed)?
    |demonstrate[sd]?|developed|presented|proved|proven|observed|achieve[sd]|outperform(?:s|ed)"""
)

# Weak statements: true, but not worth a line.

COUNTS = pattern(
    """(?:two|three|four|five|six|several|some|a few|a number of|various|the following|[2-6])(?: WORD){0,3} (?:reasons
    |ways|steps|stages|phases|parts|components|modules|contributions|challenges|problems|issues|questions|types|kinds
    |categories|classes|groups|advantages|benefits|drawbacks|limitations|goals|aspects|factors|properties|cases|things
    |observations|approaches|strategies|directions|differences|requirements|conditions|assumptions|findings|remarks
    |insights|patterns|criteria|splits|options|ideas|quantities)
    |(?:two|three|four)fold|~(?:two|three|four) ~- ~fold"""
)
_WE = rf"(?:we|{_PAPER})(?: (?:will|shall|now|also|briefly|first|then))*"
# With a pointer anywhere in its sentence, the first kind only says where something is.
SIGNPOST = pattern(
    rf"""{_WE} (?:describe|discuss|review|show|plot|report|list|summari[sz]e|explain|outline|detail|illustrate|turn
    |conclude|display|depict|visuali[sz]e|see)s?(?! that )"""
)
ROADMAP = pattern(
    rf"""{_WE} (?:present|give|provide|introduce|compare|define|analy[sz]e|evaluate|examine|explore|consider|look|focus
    |study|investigate|derive|address|deal|identify|highlight|apply|use|test|recall|formulate|state)s?"""
)
ELSEWHERE = pattern(rf"(?:^|, )in {_POINTER}|in {_POINTER}(?= (?:\. )?$)|{_HERE}|in what follows|in the following")
EMPTY_TALK = pattern(
    r"""(?:we|will|shall) (?:discuss|describe|review|summari[sz]e|outline|explain|report|refer|denote|write|call|omit)
    |the term|denote[sd]?
    |overview|details?|notations?|(?:is|are) (?:shown|given|listed|reported|presented|described|discussed)
    |the (?:proposed|resulting|corresponding|remaining|other|two|three|first|second)|respectively|example
    |we (?:go on|proceed|appeal|highlight|draw|set|let|run|fix|focus|compute|calculate|will \w+)
    |(?:many|several|various|different) (?:\w+ )?(?:reasons|ways|axes|aspects|choices|problems|scenarios)(?= $)
    |different behaviou?rs?|interesting|the (?:shown|outlined|described|presented|developed)"""
)
# These make a point, where other sentences only record a step.
POINTED = pattern(
    r"""(?:outperform|improv|achiev|reduc|increas|decreas|enabl|allow|avoid|requir|fail|lack|limit|suffer|challeng|propos
    |introduc|contribut|guarantee|advantag|drawback|significant|efficien|robust|scal[ae])\w*|problems?|key|main|goal|idea
    |novel|new|important|essential|crucial|difficult|hard|expensive|not|no|cannot|but|than|more|less|better|best|faster
    |(?:is|are) an?|we present|%"""
)
# Settings that a reader needs to repeat the work, and an audience does not.
TRIVIA = pattern("learning rates?|batch sizes?|epochs|adam|random seeds?|weight decay|gpus?|cpus?|ram|version [0-9.]+")
UNFIT_LEAD_IN = pattern(
    r"""(?:proof|remark|example|note|outline|organi[sz]ation|roadmap|structure|overview|acknowledge?ment|funding|case
    |step|notation|keyword|theorem|lemma|definition|corollary|proposition)s?(?: of .*| \S{1,3}| th.*)?(?= $)"""
)

# Links: how the wording says that one point explains another.

ELABORATING = pattern(
    """for (?:example|instance)|(?:more )?(?:specifically|precisely|concretely)|in particular|that is ,|in other words
    |as a (?:result|consequence)|consequently|therefore|thus|hence|indeed|in fact|to (?:this|that) end|intuitively
    |to (?:do|achieve) (?:so|this)|this (?:means|implies)|in this way|as an example|for this (?:reason|purpose)"""
)
EXAMPLE = pattern("for (?:example|instance)|as an example")
TURNING = pattern(
    """however|but|yet|nevertheless|nonetheless|in contrast|by contrast|on the other hand|conversely|in addition
    |moreover|furthermore|additionally|also|we also|finally|next|second|third|similarly|unfortunately
    |in this (?:paper|work)"""
)
ORDINAL = pattern(r"(?:first|second|third|fourth)(?:ly)? ,|finally|lastly|\( (?:\d|[ivx]+) \)|\d \)|[•·∙]")
SUPPOSING = pattern("suppose|assume|let|imagine|consider|(?:we|let us) (?:now |first )?(?:assume|suppose)")
ANNOUNCING = pattern(
    "(?:(?:are|is|can be) )?(?:(?:summari[sz]ed|listed|defined|given) )?(?:as follows|the following|below)(?= $)"
)
FOLLOWING = pattern("the following")
# Tails that read as a child with their first words, and tails that do so without them.
EXPLAINING_TAIL = pattern(
    r"""because|since|due to|so that|(?:in order )?to|by \w+ing|using|via|based on|instead of|rather than|including
    |e\.g\.?|with|an?|(?:mak|allow|enabl|lead|result|yield|reduc|improv|achiev|avoid|giv|caus|ensur|prevent|outperform
    |suggest|indicat|demonstrat|show|produc|requir|increas|eliminat|creat|offer)ing"""
)
TAIL_LINK = pattern(r"such as|namely(?: ,)?|i\.e\.?(?: ,)?|(?:and )?(?:so|thus|hence|therefore|thereby)(?! that | as )")
RELATIVE = pattern("which|that")
COPULA = pattern("(?:is|are)(?! (?:to|of|in|for|the|what) )")
# A predicate that says nothing without its subject.
MERE_LINK = pattern(
    """(?:is|are|was) (?:because|why|what|how|where|when|due|done|the case|true|achieved|in|not|also)|means?
    |impl(?:y|ies)|shows?|gives?|yields?|has|have|was|were|do|does|did"""
)
