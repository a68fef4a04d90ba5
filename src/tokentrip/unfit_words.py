"""Coarse, sexual, violent and hateful words, and well-known names: not to be shown by chance."""

import regex

#: For a whole word in lower case.
UNFIT = regex.compile(
    r"\w*(?:fuck|shit|cunt|bitch|nigg|porn|sex|slut|whore|murder|terroris|suicid|masturb)\w*"
    r"|(?:abort|abus|asshole|bastard|behead|bomb|crap|damn|dildo|erotic|fag|genital|genocid|idiot"
    r"|incest|jihad|kill|lynch|massacr|molest|moron|nazi|nud|orgasm|p[ae]+dophil|penis|piss|prostitut"
    r"|puss|racis|rapist|retard|slaughter|slave|sperm|tortur|trann|vagin|wank)\w*"
    r"|(?:corpse|hanged|stabb|strangl)\w*"
    r"|(?:anal|anus|arse|ass|boob|breast|chink|cock|coon|cum|dick|dyke|gay|homo|jew|kike|muslim"
    r"|naked|negro|queer|rape|raped|raping|semen|spic|tit|twat)(?:e?s)?"
    r"|amazon|biden|clinton|facebook|google|hitler|microsoft|obama|putin|trump|twitter|youtube"
)
