"""The word lists that tell a full stop from the dot of an abbreviation or an ordinal."""

from rulings.german.words import word_set

# In lower case, without the last dot. What follows these always belongs to them.
LEADING_ABBREVIATIONS = word_set("""
    vgl vergl bzw z.b zb d.h dh sog sogen ca gem ggf ggfs evtl insb insbes bzgl zzgl abzgl inkl
    incl exkl lt dr prof dipl ing i.v.m ivm i.s.d isd i.s.v isv i.h.v ihv i.d.f idf bspw einschl
    jew v zit abl krit zust o.g vg ird i.r.d amtl habil doz brit europ
""")
# These may also stand at the end of a sentence.
ABBREVIATIONS = word_set("""
    abs rn rnr rnrn nr nrn art artt rdn rdnr rdnrn rdz randnr randnrn rz tz aufl buchst drucks drs
    btdrucks btdrs brdrucks brdrs st mio mill mrd tsd urt beschl senatsurt senatsbeschl
    versäumnisurt entsch verf vfg bl alt altern ziff anm lit bd ltd halbs hs hlbs sp ua kap var slg
    anh lfg az fn fußn abschn unterabs uabs unterabschn rspr rechtspr no ders inc med jur iur rer
    nat lfd sh bearb neubearb vorbem vorb einl einf rep fallgr dvbl gvbl gvobl bgbl rgbl bstbl
    anwbl bayvbl gbl amtsbl mbl jmbl gmbl mitt usw etc nachw ed begr nds rd zahlr int arg betr erl
    teilbd diss jan feb febr apr aug sep sept okt nov dez hr fr hrn co ff pp pos unterpos anl hrsg
    tel std min max mind allg bay württ brem hess sächs thür entspr geb gesch verh verst ehem eig
    erg ggü grds grdl ausf abgedr veröff unveröff mtl monatl jährl tägl wöchentl öffentl gesetzl
    rechtl ständ stellv vors kl bekl bf jr sen jun vs bsp tab abb abt dok doppelbuchst ls leits rs
    vol gez pkt prot rdschr reg seq verw zi zif zul ziv zutr ausg bek gr tit übers urspr wg kto chr
    dgl dergl od sc scil mündl schriftl ergl erw gl insg insges inzw obj subj zw mglw abw ähnl
""")
# A number after these is a cardinal, so its dot ends the sentence.
COUNTED = word_set("""
    § §§ abs. abs absatz satz s. nr. nr nrn. nummer art. art artikel rn. rn rdnr. rdn. rz. rz tz.
    ziff. ziffer seite bl. blatt anlage halbsatz hs. alt. anspruch patentanspruch figur
""")
BEFORE_AN_ORDINAL = word_set("""
    der die das des dem den am im vom zum zur beim ins ab ein eine einer eines einem einen sein
    seine seiner seines seinem seinen ihr ihre ihrer ihres ihrem ihren jeder jeden jedem jedes
    dessen deren dieser diesem diesen dieses seit per
""")
# They follow a firm's name, which an anonymised ruling cuts to a few letters: "die MS. GmbH".
LEGAL_FORMS = word_set("GmbH AG KG KGaA OHG GbR UG SE Ltd Limited Inc")
# Written with a capital only at the start of a sentence.
OPENERS = word_set("""
    Der Die Das Des Dem Den Ein Eine Einer Eines Einem Einen Er Sie Es Ich Wir Ihr Ihre Ihrer Ihm
    Ihnen Ihren Sein Seine Seiner Seinen Seinem Dies Diese Dieser Dieses Diesem Diesen Jene Jener
    Dessen Deren Kein Keine Keiner Alle Jede Jeder Jedes Beide Solche Man Wer Was Wie Wo Wann Ob
    Weil Wenn Da Dass Daß Als Soweit Sofern Solange Nachdem Obwohl Während Indem Bevor Falls Um An
    Am Auf Aus Bei Beim Bis Durch Für Gegen In Im Mit Nach Neben Ohne Seit Über Unter Von Vom Vor
    Wegen Zu Zum Zur Zwischen Gemäß Trotz Entgegen Hinsichtlich Aufgrund Angesichts Ausweislich
    Bezüglich Mangels Infolge Laut Ab Auch Aber Allein Allerdings Also Anders Außerdem Bereits Dabei
    Dadurch Dafür Dagegen Daher Damit Danach Daneben Dann Daran Darauf Daraufhin Daraus Darin
    Darüber Darum Davon Dazu Demgegenüber Demnach Dementsprechend Denn Dennoch Deshalb Deswegen Doch
    Dort Ebenso Erst Ferner Folglich Gleichwohl Hier Hieran Hierauf Hieraus Hierbei Hierdurch
    Hierfür Hiergegen Hierin Hiermit Hiernach Hiervon Hierzu Hingegen Hinzu Insbesondere Insgesamt
    Insofern Insoweit Jedoch Jedenfalls Lediglich Mithin Nicht Nichts Noch Nur Schließlich Schon
    Selbst So Sodann Somit Überdies Vielmehr Vorliegend Weder Weiter Weitere Weiterhin Zudem
    Zunächst Zwar Zugleich Anschließend Später Zuvor Entsprechend Entsprechendes Gleiches Etwas
    Letzteres Ist Sind War Waren Hat Haben Hatte Hätte Wird Werden Wurde Wäre Kann Soll Sollte Liegt
    Maßgeblich Maßgebend Entscheidend Erforderlich Unabhängig Grundsätzlich Tatsächlich Andernfalls
    Gerade Und Oder Nunmehr Ergänzend Zutreffend Dasselbe Derartige Demgemäß Demzufolge Indes
    Stattdessen Ungeachtet Letztlich Zusammengefasst Zusammenfassend Ausgehend Anderes Unerheblich
    Gemäss Ausserdem Schliesslich Anschliessend Massgeblich Massgebend Demgemäss
""")
