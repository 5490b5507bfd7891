// The API's values in a lawyer's words.

export const INVENTED = "Erfundenes Beispiel";

export const SECTIONS = { tenor: "Tenor", facts: "Tatbestand", reasons: "Gründe" };

export const VOICES = {
  lower_court: "Ansicht der Vorinstanz",
  party: "Vortrag eines Beteiligten",
  dissent: "Abweichende Meinung",
  other: "Fremde Ansicht",
};

export const FLAGS = {
  obiter: "Nicht tragend (obiter dictum)",
  tentative: "Nur als Tendenz geäußert",
  departs_from_precedent: "Abkehr von bisheriger Rechtsprechung",
};

export const BRIEF = { subject: "Gegenstand", result: "Ergebnis", reason: "Grund" };

export const WINNERS = {
  plaintiff: "Klägerseite obsiegt",
  defendant: "Beklagtenseite obsiegt",
  accused: "Angeklagte Seite obsiegt",
  prosecution: "Anklage obsiegt",
  other: "Sonstige Beteiligte obsiegen",
  split: "Geteiltes Obsiegen",
};

export const EFFECTS = { upheld: "Bestätigt", changed: "Geändert", quashed: "Aufgehoben" };

export const VERDICTS = {
  supported: "Vom Text gedeckt",
  unsupported: "Vom Text nicht gedeckt",
  unclear: "Nicht sicher prüfbar",
};

export const FINDINGS = {
  not_found: "Die Gründe sagen das nicht.",
  partly_found: "Nur ein Teil steht so in den Gründen.",
  reported_view: "Das Gericht gibt diese Ansicht nur wieder.",
  number: "Eine Zahl weicht ab.",
  norm: "Eine Norm weicht ab.",
  negation: "Eine Verneinung fehlt oder ist hinzugekommen.",
  condition: "Eine Bedingung fehlt oder ist hinzugekommen.",
  omission: "Es fehlen Worte des Gerichts, die den Satz einschränken könnten.",
  party: "Eine Person oder Rolle ist vertauscht.",
  wording: "Ein Wort ist durch ein anderes ersetzt.",
  review: "Das Sprachmodell hat Einwände.",
};

const OUTCOMES = {
  granted: "Erfolgreich",
  partly_granted: "Teilweise erfolgreich",
  dismissed: "Ohne Erfolg",
  referred: "Vorgelegt",
};

const METHODS = {
  llm: ["Sprachmodell", "Ein Sprachmodell schreibt, und jeder Satz wird am Text geprüft."],
  holding: [
    "Standard",
    "Die tragende Aussage in den Worten des Gerichts, so gekürzt, dass sie für sich steht.",
  ],
  abstractive: [
    "Umformuliert",
    "Wie „Standard“. Ein neuronales Netz glättet einzelne Wörter, meist ändert es nichts.",
  ],
  "att-rnn": [
    "Att-RNN",
    "Ein neuronales Netz wählt ganze Sätze aus (nach Glaser, Moser und Matthes).",
  ],
  argument: [
    "Argumentstruktur",
    "Wählt Sätze nach ihrem Platz in der Begründung (nach Steffes und Rataj).",
  ],
  lexrank: ["LexRank", "Vergleichsmaßstab: die Sätze, die den übrigen am meisten ähneln."],
  textrank: [
    "TextRank",
    "Vergleichsmaßstab: die Sätze, die die meisten Wörter mit anderen teilen.",
  ],
  lead: ["Erste Sätze", "Vergleichsmaßstab: der Anfang der Gründe."],
  random: ["Zufall", "Vergleichsmaßstab: zufällig gewählte Sätze."],
  tfidf: ["Tf-idf", "Vergleichsmaßstab: die Sätze mit den kennzeichnendsten Wörtern."],
  casesummarizer: [
    "CaseSummarizer",
    "Vergleichsmaßstab: gewichtet Wörter, Daten, Namen und Abschnittsanfänge.",
  ],
};

export const methodName = (name) => METHODS[name]?.[0] ?? name;
export const methodDescription = (name) =>
  METHODS[name]?.[1] ?? "Ein auf diesem Server trainiertes Forschungsmodell.";

export const officialHeading = ({ length }) =>
  length > 1 ? "Amtliche Leitsätze" : "Amtlicher Leitsatz";

export function outcomeOf({ outcome, remanded }) {
  if (!remanded) return OUTCOMES[outcome] ?? "";
  return outcome ? `${OUTCOMES[outcome]}, zurückverwiesen` : "Zurückverwiesen";
}

/** `confidence` is the chance that a Leitsatz states the ruling's holding. */
export function confidenceLevel(confidence) {
  if (confidence >= 0.4) return { steps: 3, word: "hoch" };
  return confidence >= 0.2 ? { steps: 2, word: "mittel" } : { steps: 1, word: "gering" };
}

const NUMBER = new Intl.NumberFormat("de-DE", { maximumFractionDigits: 1 });
export const count = (number) => NUMBER.format(number);
export const counted = (number, one, many) => `${count(number)} ${number === 1 ? one : many}`;

export function duration(seconds) {
  if (seconds >= 48 * 3600) return counted(seconds / (24 * 3600), "Tag", "Tage");
  if (seconds >= 3600) return counted(seconds / 3600, "Stunde", "Stunden");
  return seconds >= 60
    ? counted(seconds / 60, "Minute", "Minuten")
    : counted(seconds, "Sekunde", "Sekunden");
}
