"""Sentences that are never given as a reason, whatever their score."""

from models.digest.pointers import points_elsewhere
from models.digest.reasons.roles import by_role
from models.holding.drafting.vetoes import not_held
from models.holding.drafting.vetoes.objections import BOUND_TO_THE_CASE, objections
from rulings.german.clauses import main_verb
from rulings.german.logic import IF_WORD, NOT
from rulings.german.rules import Rule, either, one_of, whole
from rulings.german.verbs import Verb
from rulings.german.views import HAS_DECIDED, HAS_HELD, IN_VAIN, RIGHTLY, WRONGLY
from rulings.law.parties import PARTY, PLAINTIFF
from rulings.law.remedies import REMEDY
from rulings.voice.speakers import SPEECH

# Unlike a principle, a reason may speak of this case, and of what would have been.
_TOLERATED = (BOUND_TO_THE_CASE, "hypothetical", "the case's result", "formula")
# In a sentence `by_role`. What an accused "hat angenommen" is a fact of the case.
_SOMEONE = rf"(?:Vorinstanz|Revision|(?!Angeklagte){PARTY}|Kommission|Rat|Gericht)"
_IN_THIS_CASE = one_of("""
    meint meinen rügt rügen vorgetragen vertritt begründet gestützt beanstandet behauptet beurteilt
    abgeleitet hergeleitet ausgelegt verweigert gekommen gelangt festgestellt abgewiesen
    stattgegeben zurückgewiesen verworfen
""")
_HAS_HELD = either(HAS_HELD, HAS_DECIDED, _IN_THIS_CASE)
# Someone else says or has decided it.
_REPORTS = Rule(
    rf"\b[Dd](?:as|ie|er) {_SOMEONE} (?:hat|hatte|haben|ist|sind)\b.{{0,500}}?\b{_HAS_HELD}\b"
    r"(?! worden)",
    rf"\b(?:hat|haben|ist|sind) d(?:as|ie|er) {_SOMEONE} .{{0,300}}?\b{_HAS_HELD}\b",
    rf"\b[Dd](?:as|ie|er) {_SOMEONE} (?:{SPEECH}|beantrag|wendet)",
    rf"^D(?:as|ie|er) (?:{_SOMEONE}|beklagte \w+(?: [A-Z]\w+)?) "
    rf"{one_of('stellt fügt führt trägt weist beruft bringt verweist stützt beanstandet')}\b"
    r"(?![^,;]*(?:nicht|kein|[Uu]nrecht|ohne Erfolg))",
    rf"\b(?:trägt|tragen) d(?:as|ie|er) {_SOMEONE} (?:\w+ )?vor,|^Nach de[mr] angefochtenen ",
    rf"^D(?:er|ie) (?:{_SOMEONE}|Vertreter\w* de[sr] \w+) h(?:ält|alten) [^,]* für ",
    rf"\bstell(?:t|en) d(?:er|ie) {_SOMEONE} (?![^,;]*nicht)[^,;]* in (?:Frage|Abrede|Zweifel)\.",
    rf"\bnimmt die {_SOMEONE} hin\.",
    matches=[
        "Die Vorinstanz hat einen Anspruch verneint.",
        "Die Revision meint, er hafte.",
        "Der Vertreter der Staatskasse hält die Gebühr für zu hoch.",
        "Vor allem stellt der Kläger die Frist in Frage.",
        "Die Kürzung nimmt die Revision hin.",
    ],
    rejects=[
        "Der Kläger hat keinen Anspruch auf Zahlung.",
        "Die Revision ist unzulässig, weil sie zu spät begründet worden ist.",
    ],
)
_JUDGES = Rule(
    whole(RIGHTLY, WRONGLY, IN_VAIN, "treffend"),
    r"[Rr]echtsfehler|[Ff]ehlerfrei|[Ff]ehlerhaft|beanstanden|verkannt|übersehen",
    r"Verstoß gegen|nicht hinreichend",
    matches=["Das Landgericht hat einen Anspruch zu Recht verneint."],
    rejects=["Das Landgericht hat einen Anspruch verneint."],
)
# Without one of these, a sentence in the past tense only tells the story.
_ASSESSES = Rule(
    r"§|Art\. ",
    whole(f"(?i:{NOT})") + r"(?! nur\b|(?<=nicht) \w+(?:te|nde)[nmrs]? [A-Z])",
    whole("[Ww]eder|weil|[Dd]a|denn|[Ii]ndem|(?<!nicht )nur|erst|bereits|schon|ohne"),
    whole("musste|mußte|durfte|konnte|bedurfte|fehlte|lag|lagen|genügte|stellte|handelte|oblag"),
    r"wirksam|widrig|berechtigt|verpflichtet|zulässig|verjährt|verletzte|erfüllte|anfechtbar",
    matches=["Die Beklagte kannte den Vorsatz nicht."],
    rejects=["Der Angeklagte betrieb seit 1990 einen Laden."],
)
_PREPARES = Rule(
    # It tells the court below how to go on.
    r"zurückzuverweisen|Endentscheidung|\baufzuheben\b|[Ww]eist der Senat|Der Senat weist",
    r"\bwird\b.{0,250} \w*zu ?\w+n (?:haben|sein)\b|^Sollten? |neuen? Tat(?:richter|gericht)",
    # It only opens the argument.
    r"[Ii]m (?:Ansatz|Ausgangspunkt)|^Noch |^(?:Rechts|Anspruchs)grundlage ",
    r"Frage\b.{0,30}, (?:ob|inwie\w+) (?!.*(?:verneinen|bejahen|beantworte|nicht klärungsbed))",
    # It says what a party asks for, or what an authority once did.
    rf"^D(?:er|ie) {PLAINTIFF}\w*(?:,[^,]+,)? "
    r"(?:begehr|verlang|erstreb|wende[tn] sich)",
    r"^D(?:er|ie) \w+ (?:macht|machen) .* geltend\.",
    r"^D(?:er|ie) [^,]{0,40} (?:erhebt|erheben) [^,]*(?:[Rr]üge|Einrede)",
    r", so (?:führt|trägt|meint|rügt|macht) d(?:er|ie|as) \w+(?: aus| vor| geltend| weiter)?, ",
    r"^Mit d\w+ \w+ (?:greift|wendet|begehrt|rügt)",
    r"^(?:Mit|Durch) \w+ vom |^Am \d|^Unstreitig |^Es steht (?:nicht im|außer) Streit",
    r" unstreitig\.|bei der Kanzlei .{0,30}eingegangen|, so d(?:as|ie|er) \w+, ",
    matches=["Die Sache ist zurückzuverweisen.", "Noch zutreffend ist sein Ansatz."],
    rejects=["Der Beklagte haftet nicht."],
)
_IS_STOCK = Rule(
    # It recites the test that any such motion must pass.
    r"^Grundsätzlich(?:e)? [Bb]edeut.{0,90}(?:wenn|nur)",
    r"Rechtssache hat (?:nur )?(?:dann )?grundsätzliche",
    r"(?:§ 123|§ 86b) .{0,200}(?:kann|setzt|sind|ist).{0,200}(?:wenn|voraus)",
    r"^(?:Nach|Gemäß) § .{0,70} hat jede[r ]|^Dem Antrag ist .{0,90}zu entsprechen, wenn",
    r"\bkann das Gericht auf Antrag ",
    r"^Ernstliche Zweifel .{0,120}(?:wenn|voraus)|\bist [^,]{0,120} statthaft\.",
    r"(?<!nicht) statthaft und [^,]{0,30}\bzulässig|Anordnungsanspruch.{0,30} glaubhaft zu machen",
    r"darauf beschränkt, [^,]{0,120}(?:Zulassungsgründe|dargelegten Gründe)",
    # It says that this test is failed, and not why.
    r"^Die Voraussetzungen [^,]{0,30}Zulassung der [^,]*$",
    r"^Die (?:Revision|Berufung) ist .{0,120}\bzuzulassen\b(?!, (?:weil|da|denn) (?!die Gründe))",
    r"^[^,]*\bkeinen? (?:ernstlichen Zweifel|grundsätzliche Bedeutung)[^,]*$",
    r"^[^,]*(?:Bedeutung kommt der Rechtssache|Rechtssache kommt [^,]*Bedeutung) [^,]*$",
    r"^Die (?:Verfahrensrügen?|Zulassungsgründe) \w+ nicht \w+[.,](?! weil| da | denn)",
    r"^(?:Der )?(?:[Nn]ähere[nr]? )?Erörterung bedarf",
    r"ohne Fortsetzung des Verfahrens zu entscheiden",
    matches=[
        "Grundsätzliche Bedeutung hat eine Sache nur bei einer offenen Frage.",
        "Nach § 1 IFG hat jeder einen Anspruch auf Zugang.",
        "Ernstliche Zweifel bestehen, wenn ein Rechtssatz erschüttert ist.",
        "Die Revision ist nicht zuzulassen.",
        "Die Sache hat keine grundsätzliche Bedeutung.",
        "Die Verfahrensrügen greifen nicht durch.",
    ],
    rejects=["Die Revision ist zuzulassen, weil die Gerichte die Frist verschieden berechnen."],
)
_STANDS_ASIDE = Rule(
    # It grants the loser a point.
    r"^(?:Der Senat|Die Kammer|Das Gericht) (?:verkennt|übersieht) (?:\w+ )?nicht",
    # It only supposes, or thinks likely.
    r"^(?:Vieles|Einiges|Es) spricht [^,]{0,30}dafür|^Denkbar ist|liegt es nahe",
    r"^Der Senat (?:neigt|unterstellt)|klarstellenden Hinweis|^Abschließend ist darauf hinzuweisen",
    r"^Geht man davon aus|^(?:Selbst|Auch) wenn (?:man|[^,]* (?:sollte|würde|wäre|hätte)n?,)",
    r"(?:darin|insoweit) (?:zuzustimmen|zuzugeben|beizupflichten)|\bräumt\b.{0,40} ein,",
    r"^Um Missverständnis|^Zutreffend ist die |^Es kommt nicht darauf an, ob [^,]*\.$",
    r"\bsoll\b[^,]* worden sein|\bebenso wenig anzunehmen",
    # It is the court's housekeeping.
    r"^Die (?:Streitwertfestsetzung|Kostenentscheidung|Festsetzung des (?:Streit)?[Ww]erte?s) "
    r".{0,30}(?:entspricht|beruht|folgt|ergibt)|prozessleitende|^Eine Kostenentscheidung ",
    r"^(?:Die (?:zugehörigen )?|Ergänzende )Feststellungen (?:können|sind zulässig|haben Bestand)",
    r"^(?:Der|Einer) Aufhebung [^,]{0,40}Feststellungen [^,]*bed[au]rf|Schreibversehen\.",
    r"durch Beschluss entscheiden\.|Senat in der Sache selbst|wirksamer als geschehen",
    r"ohne mündliche Verhandlung .{0,40}entscheiden|verfügt über die erforderlichen Angaben",
    r"(?:Teil|Rechtsmittel)erfolg.{0,160}Kosten|§ 473 Abs\. 4 StPO",
    r"Wiedereröffnung der mündlichen Verhandlung anzuordnen|^Der Gegenstandswert ergibt",
    r"nicht aus anderen Gründen|aus anderen Gründen als (?:im Ergebnis )?richtig[^,]*$",
    r"Kosten [^,]{0,80}aufzuerlegen|Begründung wird .{0,60}abgesehen|wird eine Gebühr .*erhoben",
    r"wird als un\w+ (?:verworfen|zurückgewiesen)\.$|^[^,]* nichts [Aa]nderes\.$|^Aus denselben ",
    r"§ 265 (?:Abs\. 1 )?StPO steht|^Der Senat ändert den Schuldspruch",
    matches=[
        "Der Senat verkennt nicht, dass die Frist kurz ist.",
        "Es spricht viel dafür, dass er haftet.",
        "Dem Kläger ist darin zuzustimmen, dass die Frist kurz ist.",
        "Die Kostenentscheidung für beide Züge folgt aus § 91 ZPO.",
        "Das Urteil erweist sich nicht aus anderen Gründen als richtig.",
        "Der Senat ändert den Schuldspruch.",
    ],
    rejects=["Der Beklagte verkennt die Frist."],
)
_ADDS_NOTHING = Rule(
    # It is the verdict, which the result has given.
    r", (?:hat|bleibt) (?:keinen |ohne )?Erfolg\.$|aus de[mr] \w+ ersichtlichen [^,]*Erfolg",
    rf"^D(?:ie|er|as) (?:\w+ )?{REMEDY}(?: de[sr] \w+)? "
    r"(?:ist|hat|bleibt) [^,;]{0,40}(?:begründet|Erfolg)[^,;]*\.$",
    # It leans on the sentence before.
    r"^(?:Gemessen|Ausgehend) (?:da|hier)\w+|^(?:Da|Hier)\w+ (?:gemessen|ausgehend)|^Dem entsprech",
    r"^(?:Aus den gleichen|Derart|In Anbetracht|D(?:ie|er) (?:ist|hat|dann|danach)|\w+ damit) ",
    r"^[^,]* steh(?:t|en) dem [a-zäöü ]*entgegen\b|^Es lässt sich [^,]* stützen",
    # "es" is the court below, named in the sentence before.
    r"^[^,]* (?:hat|weist|führt|nimmt|meint) es (?!sich\b)[^,]*(?:[,.]|$)",
    r"^Es (?:ist|hat) (?!sich\b)[^,]*(?:ausgegangen|angenommen|gemeint|ausgeführt),",
    # It follows a reading through that the court need not share.
    r"^Eine? [^,]*(?:Auslegung|Verständnis) würde [^,]*bedeuten",
    matches=["Die Klage ist unbegründet.", "Gemessen daran haftet er."],
    rejects=["Der Beklagte haftet nicht."],
)
# What a statute says does not tell whom it helps.
_RECITES = Rule(
    r"(?:Nach|Gemäß) (?:§|Art)|(?:§|Art)[^,]{0,60} (?:bestimmt|regelt|sieht vor), da",
    matches=["Nach § 535 BGB zahlt der Mieter.", "§ 535 BGB bestimmt, dass der Mieter zahlt."],
    rejects=["§ 535 BGB gilt auch für Erben."],
)
_CONTINUES = Rule(
    r"(?:Dies|Sie|Er|Letzteres|Hieran|Daran|Insoweit|Jedoch|Ebenso(?! wie| ?wenig wie)) ",
    r"D(?:as|em) (?:gilt|ist|steht|folgt|ergibt|hat|trifft|war|kann|entspricht) ",
    matches=["Dies gilt auch für Erben."],
    rejects=["Das Gesetz gilt auch für Erben."],
)
_SUPPOSES = Rule(
    whole(f"(?i:{IF_WORD})", "[Ss]elbst|[Oo]hne|[Bb]ei|[Aa]nder[en]*falls|hätten?|wären?|würden?"),
    whole("dürften?|könnten?|müssten?|müßten?"),
    matches=["Ein Anspruch läge selbst dann nicht vor, wenn er gezahlt hat."],
    rejects=["Ein Anspruch läge nicht vor."],
)


def _is_reported_as_unreal(verb: Verb, text: str) -> bool:
    """Some courts report with "läge" for "liege"."""
    return verb.tense == "unreal" and not _SUPPOSES.search(text)


def _decides_nothing(text: str) -> bool:
    """Four rules, as one of their joint size is searched for several times more slowly."""
    return any(rule.search(text) for rule in (_PREPARES, _IS_STOCK, _STANDS_ASIDE, _ADDS_NOTHING))


def is_seldom_fit(sentence: str) -> bool:
    """Of a sentence as the court wrote it."""
    if _REPORTS.search(by_role(sentence)) or not_held.SOMEONES_VIEW.search(sentence):
        return not _JUDGES.search(sentence)
    if _CONTINUES.match(sentence) or _RECITES.match(sentence) or points_elsewhere(sentence):
        return True
    return bool(not_held.OPEN_QUESTION.search(sentence)) or _decides_nothing(sentence)


def is_fit(text: str, opening: str) -> bool:
    """`opening` is the first sentence of `text`."""
    if points_elsewhere(text) or _decides_nothing(text):
        return False
    finite = main_verb(opening)
    if finite and (finite.verb.tense == "subjunctive" or _is_reported_as_unreal(finite.verb, text)):
        return False
    if finite and finite.verb.tense == "past" and not _ASSESSES.search(text):
        return False
    # Another's view may be named where the sentence says what the court makes of it.
    is_judged = _JUDGES.search(opening) is not None
    if _REPORTS.search(by_role(opening)) and not is_judged:
        return False
    tolerated = (*_TOLERATED, "someone's view") if is_judged else _TOLERATED
    return not any(objections(text, opening, tolerated))
