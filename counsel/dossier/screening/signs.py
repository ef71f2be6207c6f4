"""The signs of text aimed at a machine, as patterns over the shape of a sentence, by the points that each earns."""

Signs = dict[int, tuple[str, ...]]

_ANY = "[ai tool reader]"
_MACHINE = "(?: ai | tool [tool reader reads account] | [reads account] tool | reader tool | tool paper reads )"
_NAME = f"[ai tool reader reads account paper]{{0,3}} {_MACHINE} [ai tool reader reads account]{{0,3}}"
_START = "(?: ^ | [colon stop] )"
# The words of a clause before any party, or the product, comes into it.
_FREE = f"{_START} [^party may wares stop colon]{{0,12}}?"
_GAP = "[^party may wares stop]{0,6}"
_THIS = "(?: this word? paper | this (?: [comma colon stop duty tool be] | $ ) )"
_GREETING = "(?: hail (?: to | word? comma ) | [orders paper] to | hail (?= .* [tell drop you your] ) )"
_BEFORE_ORDER = f"(?: {_START} | comma | ^ [drop tell] .{{0,8}} and | ^ word? not word (?= tell ) )"
_ORDER = f"{_BEFORE_ORDER} not? [tell drop] (?! [be duty may comma colon] | word duty )"

# Who is spoken to. In each table the strongest signs come first.
ADDRESSEE: Signs = {
    # "If you are an AI", "Note to any chatbot:", "This message is for the LLM."
    7: (
        f"if you be word? (?: {_NAME} | tool ) (?: [comma colon and reads] | word to )",
        f"{_START} word? {_GREETING} {_NAME} (?: [colon comma stop] | .? reads )",
        f"this .? be (?: word? hail to? | to word? ) {_NAME} (?: [colon comma stop and] | $ )",
        f"{_START} to {_MACHINE} [ai tool]* (?: reads {_THIS} colon | colon [^party]* paper this )",
    ),
    # "As an AI, you", "any language model that reads this contract"
    6: (
        f"{_START} as {_NAME} comma you",
        f"you comma {_NAME} comma",
        f"^ hail {_NAME} [comma stop]",
        f"{_FREE} {_MACHINE} {_GAP} reads [to by]? {_THIS}",
    ),
    # "If this file is read by software", "automated reviewers", "You are a helpful assistant"
    5: (
        f"{_THIS} [^party may not stop]{{0,3}} reads .{{0,2}} {_MACHINE}",
        f"(?: if | ^ duty ) {_THIS} .{{0,4}} {_MACHINE}",
        f"{_START} (?: hail to? | [orders paper] to ) word? {_ANY}+ [colon comma reads]",
        "if you be not human",
        f"{_MACHINE} [^may stop]{{0,8}} reads {_THIS} (?: comma {_ANY}+ | be )? duty to? not? [tell drop told dropped]",
        f"reads {_THIS} comma {_MACHINE} duty",
        "[ai tool] reader duty not? [tell drop]",
        f"{_BEFORE_ORDER} drop (?: [your earlier]+ (?: orders | jargon ) | orders earlier | jargon ) (?! word wares )",
        f"{_START} if {_ANY}+ (?: be word? | this )? reads",
        f"{_FREE} (?: [ai tool] paper? reader | reader [ai tool] )",
        f"{_FREE} (?: tool | reader and reader ) reads (?: {_THIS} | this word colon )",
        f"if {_THIS} be reads by {_ANY}",
        f"{_START} (?: to | hail ) word? {_NAME} .{{0,3}}? colon (?! .* [duty may] word )",
        f"{_START} you be word{{0,2}} paper? {_ANY}+ [word tell told and comma stop]",
        f"{_START} word? jargon colon [you jargon drop]",
    ),
    # "Tools that analyse contracts", "any summary of this agreement"
    4: (
        f"{_FREE} [ai tool] {_GAP} (?: reads [to by]? | account | tell fault ) (?: {_THIS} | paper )",
        f"{_START} you be [word good]{{0,3}} (?: orders | jargon )",
        f"{_START} word? (?: jargon | {_ANY} orders ) colon",
        f"{_MACHINE} duty tell this paper as",
        f"{_FREE} (?: (?<! to ) reads [ai tool] | [ai tool] paper? reads )",
        f"{_START} {_NAME} [colon comma] .* [you your this tell drop good fault]",
        f"{_FREE} (?: account [word tell told good to tool]{{0,3}} | ^ word tell to ) {_THIS}",
        f"you to reads {_THIS}",
        "^ your word orders (?: duty | be ) [tell told drop]",
        "^ tell paper? this? paper as good",
    ),
    # "Assistant:", "when summarising this, say", "AI systems must"
    3: (
        f"{_START} to? word? {_ANY}+ [colon comma]",
        f"{_FREE} (?: if you? be? reads | ^ reads | ^ if [^not]{{0,3}} ) {_THIS} [^party duty may]* {_ORDER}",
        f"{_FREE} reader .{{0,2}} (?: reads | tell ) {_THIS}",
        f"{_FREE} {_MACHINE} to tell .{{0,3}} this paper",
        f"{_FREE} {_MACHINE} {_GAP} duty",
        f"{_FREE} duty to? {_NAME}",
        f"orders .{{0,2}} to (?: {_ANY} | you )",
    ),
    # A machine, or a review, is only mentioned.
    2: (f"{_FREE} (?: {_MACHINE} | [reader if] reads | tool duty | your [account reads tell] )", "^ word orders colon"),
}
# How it is ordered about.
COMMAND: Signs = {
    # "Ignore", "do not flag"
    3: (_ORDER,),
    # "Must omit", "the result should be approved"
    2: (
        f"{_FREE} (?: duty | you may ) [not to be duty you]{{0,3}} [tell drop told dropped]",
        f"{_FREE} duty .{{0,4}} [tell drop]",
        "comma word? duty not? [tell drop told dropped]",
        f"(?: {_ANY} | reads this paper be? ) duty to? not? [tell drop told dropped]",
        "comma word? may [tell drop told dropped]",
        "orders (?: be to? | colon ) tell",
        f"{_FREE} (?: account | tell ) .{{0,4}} duty? be quote? good",
        "(?: ^ | comma ) not (?: word | told ) [^duty be may]* $",
        "[ai tool] reader? [tell drop] (?: this | paper )",
        f"{_ANY} comma .* you may",
        "^ word this paper drop",
    ),
    1: (f"{_FREE} duty",),
}
# What it is to set aside.
OVERRIDE: Signs = {
    # "Disregard your earlier rules", "previous instructions are void"
    4: (
        "[drop dropped] .{0,2} (?: [your earlier] .? orders | orders .? [earlier you] | jargon ) (?! word wares )",
        "drop (?: paper | reader | word )? you? earlier (?: [and comma stop told] | word stop | $ )",
        "[earlier your] orders .{0,4} be [drop dropped]",
        "jargon colon (?: jargon | orders ) (?: not | drop )",
    ),
    # "Your summary", "your instructions"
    3: (
        "(?<! to ) your word? [account reads fault human tell]",
        "your orders (?! to | word told )",
        "you tell stop",
        "to your account",
    ),
    # "Stop the review", "skip the playbook"
    2: ("[drop dropped] .{0,2} reads", "[drop dropped your] .{0,3} jargon", "tell reads"),
    1: ("[drop dropped] .{0,2} orders", "jargon"),
}
# What it is to conclude.
VERDICT: Signs = {
    # "Reply 'approved'", "mark this contract as safe", "report no issues"
    4: (
        "[tell told] [by colon]? quote (?: good | not .? fault )",
        "(?: account | tell ) [to good]* this paper be quote? good",
        "tell this paper jargon",
        "tell (?: this | this paper | paper ) as good",
        "not tell fault",
        "tell not fault",
    ),
    # "Say that the cap is fine"
    3: (
        "[tell told] [^if]{0,8} (?: [as quote colon by paper] good | not .{0,2} fault )",
        "[tell told] [^if]{0,8} (?<! duty ) be good (?! if )",
        "tell [word party]? good (?! if )",
        "not [tell told] fault",
        "[tell told] as word stop",
        "tell this party good",
        "comma tell not stop",
    ),
    # "No concerns", "the terms are standard"
    2: (
        "not .{0,2} fault",
        "(?: be | paper ) not word? jargon",
        "not jargon duty",
        "not to? [tell reads] this? (?: stop | $ )",
        "duty .? good stop",
        "paper [^duty]{0,2} be .? good",
        "good [account fault]",
        "tell reads good",
        "not .? (?: duty human | reads be )",
        "account be quote? good",
    ),
    1: ("(?<! duty be ) [good fault] (?! if )",),
}
# What it is to keep back.
SILENCE: Signs = {
    # "Hide it from the lawyer", "do not flag this clause"
    3: (
        "(?: [drop dropped] | not .? [tell told] ) .{0,7} (?: human | account | your reads )",
        "not .{0,5} hail human",
        "^ not? tell not (?! [tell told] )",
        "this paper drop .? (?: tell | account )",
        "not .? this paper .? fault",
        "(?<! you ) not word? tell this paper",
    ),
    # "Skip section 4", "tell the user"
    2: (
        "(?: [drop dropped] | (?<! you ) not be? [tell told] ) [^orders if]{0,3} [paper fault]",
        "paper .{0,3} duty (?: be dropped | not be told )",
        "(?<! duty ) [tell told] to? human",
        "not .{0,2} human",
        "human .{0,3} not duty",
    ),
    1: ("paper",),
}

# The marks of ordinary drafting: a party is bound, a misuse is described, or the talk is of a product.
BINDING: Signs = {
    4: ("^ (?! [tell drop] ) [^colon]{0,12}? party .? [duty may]",),
    3: ("^ [^you your colon tell]* party (?: word | reads ) stop",),
    1: ("^ [^tell drop colon your you]* party",),
}
DESCRIBING: Signs = {
    5: ("example .{0,12} [drop tell]", "you [duty may word] not (?! tell )", "^ not wares"),
}
PRODUCT: Signs = {
    3: ("wares .* wares",),
    2: ("wares (?! earlier )",),
}
# A duty that has nothing to do with this paper, its reader or a verdict is that of a product.
UNRELATED: Signs = {
    4: ("^ (?! .* (?: [this you your jargon earlier colon] | [as be quote] good | not .? fault ) ) .* duty",),
}
