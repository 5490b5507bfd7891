"""Short invented rulings, one for each kind of court."""
# ruff: noqa: E501

CIVIL = """BGH, Urteil vom 12.03.2024 - VIII ZR 1/23
Tenor
Die Revision der Beklagten gegen das Urteil des Landgerichts Musterstadt vom 9. Mai 2023 wird zurückgewiesen.
Die Beklagte trägt die Kosten des Revisionsverfahrens.
Tatbestand
1
Der Kläger war Mieter einer Wohnung der Beklagten. Er verlangt von der Beklagten die Rückzahlung der Mietkaution für eine Dachwohnung.
2
Das Landgericht hat der Klage stattgegeben.
Entscheidungsgründe
3
Die Revision hat keinen Erfolg.
I.
4
Das Berufungsgericht hat ausgeführt: Die Mietkaution sei stets binnen einer Woche abzurechnen. Eine Aufrechnung mit Renovierungskosten scheide schon deshalb aus.
II.
5
Diese Beurteilung hält rechtlicher Nachprüfung im Ergebnis stand.
6
1. Die Beklagte kann gegen den Anspruch auf Rückzahlung der Mietkaution nicht mit Renovierungskosten aufrechnen, weil die Renovierungsklausel nach § 307 BGB unwirksam ist (vgl. BGH, Urteil vom 4. Mai 2005 - XII ZR 1/04, Rn. 9).
7
2. Ob die Mietkaution binnen einer Woche abzurechnen war, kann offen bleiben. Die Unwirksamkeit der Renovierungsklausel folgt aus § 307 BGB.
"""

WITHOUT_FACTS = """BGH, Urteil vom 12.03.2024 - IX ZR 2/23
Tenor
Auf die Revision des Klägers wird das Urteil des Oberlandesgerichts Musterstadt vom 9. Mai 2023 aufgehoben.
Die Sache wird zur neuen Verhandlung und Entscheidung an das Berufungsgericht zurückverwiesen.
Entscheidungsgründe
5
Die Revision hat Erfolg.
I.
6
Das Berufungsgericht hat ausgeführt: Dem Kläger stehe kein Anspruch aus § 143 Abs. 1 InsO zu, weil die Ratenzahlungen der Schuldnerin ein Bargeschäft gewesen seien.
II.
7
Diese Ausführungen halten rechtlicher Nachprüfung nicht stand.
8
1. Ein Bargeschäft nach § 142 InsO scheidet aus, wenn die Ratenzahlungen erst ein Jahr nach der Lieferung einsetzen. Die Anfechtung der Ratenzahlungen nach § 133 InsO und § 143 InsO ist nicht ausgeschlossen.
III.
9
Die Sache ist zurückzuverweisen. Sollte die Schuldnerin zahlungsunfähig gewesen sein, wird das Berufungsgericht die Ratenzahlungen als Bargeschäft neu zu prüfen haben.
"""

CRIMINAL = """BGH, Beschluss vom 12.03.2024 - 3 StR 3/24
Tenor
Auf die Revision des Angeklagten wird das Urteil des Landgerichts Musterstadt vom 9. Mai 2023 im Strafausspruch aufgehoben.
Im Umfang der Aufhebung wird die Sache an eine andere Strafkammer des Landgerichts zurückverwiesen.
Die weitergehende Revision wird verworfen.
Gründe
1
Das Landgericht hat den Angeklagten wegen schweren Raubes in drei Fällen, davon in einem Fall in Tateinheit mit Körperverletzung, sowie wegen Diebstahls in zwei Fällen und wegen Sachbeschädigung in vier Fällen zu einer Gesamtfreiheitsstrafe von sechs Jahren verurteilt. Seine Revision hat teilweise Erfolg.
2
Der Strafausspruch hält rechtlicher Nachprüfung nicht stand. Das Landgericht hat die Verwertung einer getilgten Vorstrafe rechtsfehlerhaft zum Nachteil des Angeklagten zugelassen. Die Verwertung einer getilgten Vorstrafe verbietet § 51 BZRG.
"""

ADMINISTRATIVE = """Verwaltungsgericht Potsdam, Urteil vom 12.03.2024 - 9 K 4/23
Tenor
Der Beklagte wird unter Aufhebung des Bescheides vom 2. Mai 2022 verpflichtet, der Klägerin Einsicht in die Wartungsbücher zu gewähren.
Der Beklagte trägt die Kosten des Verfahrens.
Tatbestand
Die Klägerin begehrt von dem Beklagten Einsicht in die bei dem Bauamt geführten Wartungsbücher einer Schwimmhalle.
Der Beklagte meint, die Wartungsbücher enthielten Geschäftsgeheimnisse und seien deshalb geheim.
Entscheidungsgründe
Die Klage ist begründet. Dem Anspruch der Klägerin steht der Schutz von Geschäftsgeheimnissen nicht entgegen, weil die Wartungsbücher kein exklusives Wissen enthalten.
"""

LABOUR = """BAG, Urteil vom 12.03.2024 - 2 AZR 5/23
Tenor
Auf die Revision der Beklagten wird das Urteil des Landesarbeitsgerichts Hamm vom 9. Mai 2023 aufgehoben und die Klage abgewiesen.
Tatbestand
Die Parteien streiten über die Wirksamkeit einer außerordentlichen Kündigung.
Entscheidungsgründe
Die Revision ist begründet. Die Kündigung ist wirksam, weil der Kläger seine Arbeitszeit vorsätzlich falsch erfasst hat. Einer Abmahnung bedurfte es nicht.
"""

SOCIAL = """BSG, Urteil vom 12.03.2024 - B 2 U 6/23 R
Tenor
Die Revision der Klägerin gegen das Urteil des Landessozialgerichts Hamburg vom 9. Mai 2023 wird zurückgewiesen.
Gründe
I
Streitig ist die Anerkennung eines Treppensturzes als Arbeitsunfall.
II
Die Revision ist unbegründet. Der Treppensturz war kein Arbeitsunfall, weil der Weg zum Briefkasten nicht der Beschäftigung diente.
"""

TAX = """BFH, Urteil vom 12.03.2024 - VI R 7/23
Tenor
Die Revision des Beklagten gegen das Urteil des Finanzgerichts Köln vom 9. Mai 2023 wird als unbegründet zurückgewiesen.
Gründe
I.
Die Kläger und Revisionsbeklagten (Kläger) begehren den Abzug von Umzugskosten. Das FG gab den Klägern Recht.
II.
Die Revision ist unbegründet. Das FG hat die Umzugskosten zu Recht als Werbungskosten anerkannt, weil der Umzug den Arbeitsweg um zwei Stunden verkürzte.
"""

CONSTITUTIONAL = """BVerfG, Beschluss vom 12.03.2024 - 1 BvR 8/23
Tenor
Die Verfassungsbeschwerde wird zurückgewiesen.
Gründe
A.
Die Verfassungsbeschwerde betrifft ein Verbot von Drohnenflügen über Badestränden.
B.
Die Verfassungsbeschwerde ist unbegründet. Das Verbot von Drohnenflügen verletzt die Berufsfreiheit nicht, weil es dem Schutz der Privatsphäre dient.
"""

EUROPEAN = """EuGH, Urteil vom 12.03.2024 - C-9/23
Tenor
Art. 3 der Richtlinie 2099/1/EG des Europäischen Parlaments und des Rates vom 2. Mai 2019 über Pfandflaschen ist dahin auszulegen, dass er einer Pfandpflicht für Weinflaschen nicht entgegensteht.
Gründe
1
Das Vorabentscheidungsersuchen betrifft die Auslegung der Richtlinie über Pfandflaschen.
2
Eine Pfandpflicht für Weinflaschen beschränkt den Warenverkehr nicht unverhältnismäßig, weil sie dem Umweltschutz dient.
"""
