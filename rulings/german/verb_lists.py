"""The verbs of rulings. `verbs.py` conjugates them, and adds the prefixes."""

from rulings.german.words import word_set

# Infinitive, present, past, Konjunktiv II and the participle without its "ge".
IRREGULAR = """
    haben hat hatte hätte habt; werden wird wurde würde worden; können kann konnte könnte konnt;
    müssen muss musste müsste musst; dürfen darf durfte dürfte durft; mögen mag mochte möchte mocht;
    sollen soll sollte - sollt; wollen will wollte - wollt; wissen weiß wusste wüsste wusst;
    bringen bringt brachte brächte bracht; denken denkt dachte dächte dacht;
    kennen kennt kannte - kannt; nennen nennt nannte - nannt; wenden wendet wandte - wandt;
    biegen biegt bog böge bogen; bieten bietet bot böte boten; binden bindet band bände bunden;
    bitten bittet bat bäte beten; bleiben bleibt blieb bliebe blieben;
    brechen bricht brach bräche brochen; dringen dringt drang dränge drungen;
    fahren fährt fuhr führe fahren; fallen fällt fiel fiele fallen;
    fangen fängt fing finge fangen; fechten ficht focht - fochten; finden findet fand fände funden;
    fließen fließt floss flösse flossen; geben gibt gab gäbe geben; gehen geht ging ginge gangen;
    gelten gilt galt gälte golten; gleichen gleicht glich gliche glichen;
    greifen greift griff griffe griffen; halten hält hielt hielte halten;
    hängen hängt hing hinge hangen; heben hebt hob höbe hoben; heißen heißt hieß hieße heißen;
    helfen hilft half - holfen; kommen kommt kam käme kommen; laden lädt lud lüde laden;
    lassen lässt ließ ließe lassen; laufen läuft lief liefe laufen; leiden leidet litt litte litten;
    leihen leiht lieh - liehen; lesen liest las läse lesen; liegen liegt lag läge legen;
    meiden meidet mied - mieden; messen misst maß - messen; nehmen nimmt nahm nähme nommen;
    raten rät riet riete raten; rufen ruft rief riefe rufen; schaffen schafft schuf schüfe schaffen;
    scheiden scheidet schied schiede schieden; scheinen scheint schien schiene schienen;
    schieben schiebt schob - schoben; schlagen schlägt schlug schlüge schlagen;
    schließen schließt schloss schlösse schlossen; schneiden schneidet schnitt - schnitten;
    schreiben schreibt schrieb schriebe schrieben; schreiten schreitet schritt schritte schritten;
    schweigen schweigt schwieg - schwiegen; sehen sieht sah sähe sehen;
    sinken sinkt sank sänke sunken; sitzen sitzt saß säße sessen;
    sprechen spricht sprach spräche sprochen; stehen steht stand stünde standen;
    steigen steigt stieg stiege stiegen; sterben stirbt starb stürbe storben;
    stoßen stößt stieß stieße stoßen; streichen streicht strich - strichen;
    streiten streitet stritt - stritten; tragen trägt trug trüge tragen;
    treffen trifft traf träfe troffen; treiben treibt trieb triebe trieben;
    treten tritt trat träte treten; tun tut tat täte tan; wachsen wächst wuchs wüchse wachsen;
    weichen weicht wich wiche wichen; weisen weist wies wiese wiesen;
    werben wirbt warb würbe worben; werfen wirft warf würfe worfen; wiegen wiegt wog wöge wogen;
    ziehen zieht zog zöge zogen; zwingen zwingt zwang zwänge zwungen
"""
# Likewise, for those that come only with their prefix.
IRREGULAR_WITH_PREFIX = """
    beginnen beginnt begann begänne begonnen; empfehlen empfiehlt empfahl - empfohlen;
    erlöschen erlischt erlosch - erloschen; erwägen erwägt erwog - erwogen;
    gebieten gebietet gebot geböte geboten; gelingen gelingt gelang gelänge gelungen;
    umfassen umfasst umfasste - umfasst; genießen genießt genoss genösse genossen;
    geraten gerät geriet geriete geraten; geschehen geschieht geschah geschähe geschehen;
    gewinnen gewinnt gewann gewänne gewonnen; verlieren verliert verlor verlöre verloren;
    umschreiben umschreibt umschrieb - umschrieben; durchlaufen durchläuft durchlief - durchlaufen;
    durchbrechen durchbricht durchbrach - durchbrochen; umgehen umgeht umging - umgangen
"""
REGULAR = word_set("""
    achten ändern arbeiten äußern bauen bilden billigen brauchen buchen bürgen danken dauern decken
    dehnen deuten dienen drängen drohen drücken dulden eignen enden erben fassen fehlen fertigen
    folgen folgern fordern fördern fragen fügen führen füllen fußen gründen haften handeln hemmen
    herrschen hindern holen hören irren kaufen kehren klagen klären knüpfen kosten kündigen kürzen
    lasten lauten leben legen lehnen leisten leiten liefern lösen löschen machen mahnen mangeln
    meinen melden merken mieten mindern münden neigen nutzen nützen öffnen ordnen passen pfänden
    planen prägen prüfen räumen rechnen rechtfertigen regeln reichen richten rügen ruhen rühren
    sagen schaden schätzen scheitern schenken schildern schmälern schöpfen schränken schulden
    schützen senden setzen sichern sorgen sperren spiegeln spielen stammen stellen stimmen stören
    streben stufen stützen suchen tätigen taugen täuschen teilen tilgen trennen üben urteilen
    wählen wahren wandeln warten wechseln wecken wehren weigern werten willigen wirken wohnen
    strahlen lehren wünschen würdigen zahlen zählen zeichnen zeigen zielen
""")
# Their participle has no "ge", and so looks like their present tense.
REGULAR_WITH_PREFIX = word_set("""
    argumentieren beabsichtigen beachten beanspruchen beanstanden beantragen beantworten
    beauftragen bedeuten bedienen beeinflussen beeinträchtigen beenden befassen befolgen befreien
    befürworten begegnen begehren begrenzen begründen begünstigen behandeln behaupten beinhalten
    bejahen belasten belegen bemängeln benachteiligen benötigen berechnen berechtigen berichten
    berücksichtigen beruhen berühren besagen beschäftigen beschränken beseitigen bestätigen
    bestellen bestimmen beteiligen betonen beurteilen bewegen bewerten bewirken bezahlen bezeichnen
    bezwecken definieren differenzieren entbehren entfalten entgegnen erachten erfassen erfolgen
    erfordern erfüllen ergänzen erhöhen erklären erlangen erlauben erläutern erledigen erleichtern
    ermächtigen ermitteln ermöglichen eröffnen erreichen errichten erschöpfen erschweren ersetzen
    erstatten erstrecken erteilen erübrigen erwarten erwecken erweitern erwidern erzielen existieren
    gebühren gefährden gehören gelangen genügen gestatten gewähren gewährleisten hinterlegen
    indizieren konkretisieren missbrauchen normieren offenbaren orientieren qualifizieren
    reduzieren resultieren statuieren überlagern übermitteln überprüfen überzeugen unterrichten
    untersagen unterstellen unterstützen verändern veranlassen veräußern verdeutlichen verdienen
    verdrängen vereinbaren verfehlen verfolgen verfügen verhindern verjähren verkaufen verlangen
    verlängern verletzen vermitteln vermuten verneinen verpflichten verringern versagen versäumen
    verschaffen verteidigen vertrauen verursachen verurteilen verweigern verwenden verwerten
    verwirklichen verwirken verzichten verzögern vollstrecken widerlegen wiederholen
""")
# In the indicative.
AUXILIARIES = word_set("ist sind war waren hat haben hatte hatten wird werden wurde wurden")
MODALS = word_set("kann können muss muß müssen darf dürfen soll sollen will wollen lässt lassen")
INSEPARABLE_PREFIXES = word_set("be ent er ver zer miss ob über unter wider voll")
SEPARABLE_PREFIXES = word_set("""
    ab an auf aus bei bereit dar dahin ein einher entgegen fehl fern fest fort frei gegenüber gleich
    her heran heraus herbei hervor hin hinaus hinzu inne leer mit nach nahe nieder offen sicher klar
    stand statt teil überein vor voran voraus wahr weg weiter zu zugrunde zurück zusammen zuwider
    um durch wieder
""")
COMMON_SEPARABLE = word_set("""
    abgeben abhängen ablehnen abstellen abweichen angehen anknüpfen ankommen annehmen aufweisen
    ausgehen ausreichen ausscheiden ausschließen ausüben auswirken darlegen darstellen eingreifen
    einräumen eintreten entgegenstehen festlegen feststehen hervorgehen hinausgehen nachkommen
    voraussetzen vorgehen vorliegen vornehmen vorsehen wahrnehmen zukommen zulassen zustehen
    zutreffen
""")
# Against the rule, these part with their prefix.
SEPARABLE_VERBS = word_set("übergehen untergehen unterkommen unterbringen")
# These look like a verb's form, and mostly are none.
LOOKALIKES = word_set("""
    achte äußere billige bitte fertige gleiche heiße mindere sichere tätige wahre weiche würdige
    offenbare vereinbare bekannte verwandte benannte bewusste bedachte bemaß verband übergriffe
    erlesen übertrieben besessen entlegen überlegen verlegen verschieden bescheiden
    überdachte erhaben gleichen heißen
    zufolge anstelle zunutze zurate zuleide teilweise fehlende wahrende freiwillige statthafte
""")
