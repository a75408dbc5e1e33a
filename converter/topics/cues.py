"""Turns of phrase that the final stage counts. They are matched against a sentence's lower-case words,
which stand between <s> and </s>. Each has a trained weight, so a change here needs a new training run.
"""

_WE = r"we (?:\w+ ){0,2}?"
_DATA = r"(?:data ?sets?|corpus|corpora|treebanks?|benchmarks?|data|collections?|databases?|(?:test|training) sets?)"
_RIVAL = r"(?:models?|methods?|systems?|approach(?:es)?|algorithms?|techniques?|tools?|implementations?|works?)"
_ORDINAL = r"(?:•|first|firstly|second|secondly|third|thirdly|fourth|finally|lastly|<number>|i|ii|iii|iv)"

SENTENCE_CUES = {
    "we": r"we",
    "our": r"our",
    "this_paper": r"(?:this|the present|our) (?:\w+ )?(?:paper|work|article|study|letter|note|thesis|report|pearl)",
    "proposes": _WE + r"(?:propos|present|introduc|develop|design|contribut|offer|devis)\w*",
    "studies": _WE + r"(?:describ|investigat|explor|stud|examin|address|analy|consider|formali|extend|provid|giv)\w*",
    "shows": _WE + r"(?:show|prove|demonstrat|find|found|establish|deriv|obtain)\w*|results (?:\w+ )?(?:show|indic)\w*",
    "contribution": r"(?:our|main|key|major|following|primary|these) (?:\w+ )?contributions?|contributions? (?:of|are)",
    "novelty": r"novel|a new|the first|for the first time|to our knowledge|of our knowledge",
    "aim": r"(?:goal|aim|purpose|objective) of this|our (?:\w+ )?(?:goal|aim|results?|theorem)",
    "releases": r"releas\w+|publicly|available|open source",
    "enumerated": rf"<s> {_ORDINAL}",
    "announces": r"as follows|the following|(?:two|three|four) ?folds?|: </s>",
    "roadmap": r"section|sec|appendix|(?:rest|remainder) of (?:the|this)|organi[sz]ed",
    "exhibit": r"table|figure|fig|<ref>",
    "data": _DATA,
    "dataset": r"data ?sets?|corpus|corpora|treebanks?",
    "uses_data": _WE + rf"(?:us|evaluat|train|test|experiment|conduct|perform|employ|ran|run|appl)\w* .*?{_DATA}",
    "builds_data": r"collect\w*|crawl\w*|annotat\w+|gather\w*|scrap\w+|recruit\w*|sampled|recorded",
    "consists": r"consist\w*|contain\w*|compris\w+|composed|in total|a total of",
    "size": r"<number> (?:\w+ ){0,2}(?:sentences|pairs|words|tokens|documents|articles|examples|instances|images|"
    r"samples|tweets|questions|reviews|participants|students|subjects|patients|users|hours|million|programs|posts)",
    "split": r"training|development|dev|validation|held out|splits?|test sets?",
    "evaluates_on": r"(?:evaluat|experiment|test|train)\w* (?:\w+ ){0,4}on",
    "baseline": r"baselines?",
    "as_baseline": r"as (?:\w+ ){0,3}baselines?|baselines? (?:\w+ )?(?:is|are|uses?|:)|(?:following|two|three) "
    r"(?:\w+ ){0,2}baselines?",
    "names_baseline": r"(?:first|second|third|another|our|naive|simple) (?:\w+ ){0,2}baseline|"
    + _WE
    + r"(?:us|employ|includ|implement|consider|adopt|train|report|hav)\w* (?:\S+ ){0,8}baselines?",
    "baseline_heading": r"<s> (?:\S+ ){0,2}(?:baselines?|comparisons?|compared) (?:\w+ ){0,2}</s>",
    "data_heading": rf"<s> (?:\S+ ){{0,2}}{_DATA} (?:\w+ ){{0,2}}</s>",
    "we_compare": _WE + r"compared?|(?:is|are|was|were) compared|for comparison",
    "compares_with": rf"compar\w+ (?:our|it|the|to|with|against) .*?(?:{_RIVAL}|<cite>)",
    "rival": rf"(?:state of the art|existing|previous|competing|competitive|other|strong|standard) (?:\w+ )?{_RIVAL}",
    "implements": r"re ?implement\w*|implementation of|proposed by|variants?|ablat\w+",
    "outcome": r"outperform\w*|improve[sd]|improvements?|better|worse|higher|lower|achiev\w+|significantly|gains?|best",
    "settings": r"learning rate|dropout|batch|epochs?|adam|hidden|dimension\w*|hyper ?parameters?|optimi[sz]er",
    "metric": r"accuracy|bleu|rouge|f1|precision|recall|metrics?|scores?",
    "future": r"future",
    "future_work": r"(?:future|further) (?:\w+ )?(?:works?|research|stud\w+|directions?|investigations?)|in the future",
    "plans": _WE + r"(?:plan|intend|hope|would like|aim|wish|want|envis\w+|are working|are currently)|next steps?",
    "will": r"we will|we ll|will be",
    "leaves": r"(?:leave|left|defer) .*?(?:future|open|further)|beyond the scope|remains? (?:\w+ )?(?:open|to be)",
    "open": r"open (?:\w+ )?(?:questions?|problems?)|interesting|promising|worth\w*|avenues?|directions?|conjecture",
    "could": r"could|might|may|would|should",
    "extends": r"exten[ds]\w*|explor\w+|investigat\w+|incorporat\w+|generali[sz]\w+",
    "others": r"they|their|recent(?:ly)?|previous(?:ly)?|prior|(?:has|have) been",
    "contrast": r"<s> (?:however|but|although|while|unfortunately)",
    "anaphor": r"<s> (?:it|this|these|they|such|each|both)",
    "opens_with_citation": r"<s> (?:\S+ ){0,4}<cite>",
    "opens_with_label": r"<s> (?:\S+ ){1,6}:",
}

# Matched against the stems of headings.
HEADING_CUES = {
    "contribution": r"contribut|our result|main result|our approach|this (?:paper|work)",
    "data": r"data|dataset|corpus|corpora|benchmark|materi|particip|sampl",
    "baseline": r"baselin|compar|comparison|competitor|compet",
    "setup": r"setup|set|experiment|experi|evalu",
    "results": r"result|analysi|discuss|ablat",
    "future": r"futur|outlook|open|further|limit|perspect",
    "conclusion": r"conclus|conclud|summari",
}
