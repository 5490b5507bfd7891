// Every error and warning code in German: [the cause, the way out].
// `{ruling_mb}` and `{job_mb}` are the server's limits, `{pages}` the pages that it names.

const SAVE_AGAIN = "Laden oder speichern Sie die Datei neu, oder fügen Sie ihren Text ein.";
const FORMATS = "Verwenden Sie PDF, DOCX, ODT, RTF, HTML, XML oder Text.";
const SPLIT = "Teilen Sie den Stapel in mehrere kleinere auf.";
const RETRY = "Versuchen Sie es gleich noch einmal.";
const ADMIN = "Bitte wenden Sie sich an Ihren Administrator.";
const RETRY_OR_ADMIN = `${RETRY} Bleibt es dabei, wenden Sie sich an Ihren Administrator.`;
const RELOAD = "Laden Sie die Seite neu. Bleibt es dabei, wenden Sie sich an Ihren Administrator.";
const OTHER_METHOD = "Wählen Sie ein anderes Verfahren.";

export const ERRORS = {
  // The ruling
  archive_too_large: ["Das Archiv enthält zu viele oder zu große Dateien.", SPLIT],
  binary: ["Die Datei enthält keinen lesbaren Text.", FORMATS],
  broken_characters: [
    "Umlaute oder andere Zeichen des Textes sind zerstört.",
    "Verwenden Sie die Originaldatei, oder speichern Sie den Text als UTF-8.",
  ],
  damaged_file: ["Die Datei ist beschädigt oder unvollständig.", SAVE_AGAIN],
  empty: [
    "Die Eingabe ist leer.",
    "Wählen Sie eine Datei mit einer Entscheidung, oder fügen Sie deren Text ein.",
  ],
  encrypted: [
    "Die Datei ist mit einem Passwort geschützt.",
    "Öffnen Sie sie und speichern Sie eine Kopie ohne Passwort.",
  ],
  illegible_scan: [
    "Der Scan ist zu schlecht lesbar{pages}.",
    "Scannen Sie ihn gerade und mit 300 dpi neu, oder verwenden Sie die Originaldatei.",
  ],
  invalid_ruling: [
    "Die JSON-Daten enthalten keine Entscheidung in bekannter Form.",
    "Verwenden Sie die Entscheidung als PDF, oder fügen Sie ihren Text ein.",
  ],
  line_breaks_lost: [
    "Der Text hat seine Zeilenumbrüche verloren, die Absätze laufen ineinander.",
    "Kopieren Sie ihn noch einmal, oder verwenden Sie die Originaldatei.",
  ],
  malformed_json: [
    "Die Eingabe sieht aus wie JSON, ist aber fehlerhaft.",
    "Exportieren Sie die Daten neu, oder fügen Sie nur den Text der Entscheidung ein.",
  ],
  malformed_table: ["Die CSV-Tabelle ist fehlerhaft.", "Exportieren Sie sie neu."],
  no_reasons: [
    "Der Text enthält keine Entscheidungsgründe.",
    "Ein Leitsatz entsteht aus den Gründen. Verwenden Sie die vollständige Entscheidung.",
  ],
  no_ruling_on_page: [
    "Diese Webseite enthält keine Entscheidung.",
    "Vielleicht ist es eine Such- oder Presseseite. Verwenden Sie das PDF der Entscheidung, oder fügen Sie ihren Text ein.",
  ],
  no_text_column: [
    "Die Tabelle hat keine Spalte mit dem Text der Entscheidungen.",
    "Nennen Sie diese Spalte „text“.",
  ],
  not_a_ruling: [
    "Das ist nur ein Aktenzeichen oder eine Fundstelle.",
    "Fügen Sie den Text der Entscheidung ein.",
  ],
  not_german: [
    "Der Text ist nicht auf Deutsch.",
    "Verwenden Sie die deutsche Fassung einer Gerichtsentscheidung.",
  ],
  old_word_file: [
    "Die Datei hat ein altes Office-Format (.doc).",
    "Speichern Sie sie in Word als DOCX oder PDF.",
  ],
  picture: ["Dieses Bildformat (HEIC) wird nicht gelesen.", "Exportieren Sie das Bild als JPEG."],
  scan_needs_ocr: [
    "Das Dokument enthält nur Bilder.",
    "Speichern Sie es als PDF. Dann wird sein Text erkannt.",
  ],
  scan_too_long: [
    "Die Texterkennung dieses Scans dauert zu lange.",
    "Teilen Sie die Datei, oder bitten Sie Ihren Administrator um mehr Zeit je Entscheidung.",
  ],
  several_rulings: [
    "Die Eingabe enthält mehrere Entscheidungen.",
    "Verwenden Sie für jede eine eigene Datei. Ein Archiv laden Sie für sich allein hoch, dann wird es eine Sammlung.",
  ],
  timeout: ["Die Verarbeitung hat zu lange gedauert.", SAVE_AGAIN],
  too_large: [
    "Die Eingabe ist zu groß.",
    "Eine Entscheidung darf höchstens {ruling_mb} MB haben, ein Stapel {job_mb} MB. Lassen Sie Anlagen und Bilder weg, oder teilen Sie den Stapel auf.",
  ],
  too_long: ["Der Text ist zu lang.", "Verwenden Sie nur eine Entscheidung, ohne Anlagen."],
  too_many_pages: [
    "Das PDF hat zu viele Seiten.",
    "Verwenden Sie nur eine Entscheidung, ohne Anlagen.",
  ],
  too_much_markup: [
    "Die Datei ist zu verschachtelt oder zu aufwendig formatiert.",
    "Speichern Sie nur die Entscheidung als PDF, oder fügen Sie ihren Text ein.",
  ],
  unreadable: ["Die Datei ließ sich nicht lesen.", SAVE_AGAIN],
  unsupported_format: [
    "Dieses Dateiformat wird nicht unterstützt.",
    `${FORMATS} Archive müssen gewöhnliche ZIP-Dateien sein.`,
  ],
  worker_crashed: ["Die Verarbeitung dieser Datei ist abgestürzt.", SAVE_AGAIN],
  xml_entities: [
    "Die XML-Datei enthält Definitionen, die aus Sicherheitsgründen nicht gelesen werden.",
    "Verwenden Sie die Datei unverändert so, wie das Portal sie liefert.",
  ],

  // The request
  foreign_origin: [
    "Der Server nimmt von dieser Adresse keine Anfragen an.",
    "Ihr Administrator kann sie freischalten (LEITSATZ_ALLOWED_ORIGINS).",
  ],
  idempotency_key_reused: ["Diese Anfrage wurde schon mit anderem Inhalt gestellt.", RELOAD],
  invalid_option: [
    "Eine Einstellung in den Daten hat einen ungültigen Wert.",
    "Entfernen Sie die Einstellung, oder fügen Sie nur den Text der Entscheidung ein.",
  ],
  invalid_request: ["Der Server hat die Anfrage nicht angenommen.", RELOAD],
  malformed_form: ["Die Übertragung ist unvollständig angekommen.", RETRY],
  method_not_allowed: ["Der Server kennt diese Anfrage nicht.", RELOAD],
  method_not_trained: ["Für dieses Verfahren gibt es noch kein Modell.", OTHER_METHOD],
  not_found: ["Der Server kennt diese Adresse nicht.", RELOAD],
  too_many_files: [
    "Es sind zu viele Dateien auf einmal.",
    "Packen Sie sie in ein ZIP-Archiv, oder teilen Sie den Stapel auf.",
  ],
  unauthorized: [
    "Der Zugangsschlüssel fehlt oder stimmt nicht.",
    "Sie erhalten ihn von Ihrem Administrator.",
  ],
  unknown_host: [
    "Der Server antwortet nicht unter diesem Namen.",
    "Ihr Administrator kann ihn freischalten (LEITSATZ_ALLOWED_HOSTS).",
  ],
  unknown_method: ["Dieses Verfahren ist unbekannt.", OTHER_METHOD],
  unknown_option: [
    "Die Daten enthalten ein unbekanntes Feld.",
    "Entfernen Sie das Feld, oder fügen Sie nur den Text der Entscheidung ein.",
  ],
  upload_stalled: [
    "Die Übertragung ist stehen geblieben oder zu langsam.",
    `Prüfen Sie Ihre Verbindung. ${RETRY}`,
  ],

  // Checking
  no_principles: [
    "Es gibt keinen Leitsatz zu prüfen.",
    "Nehmen Sie zuerst einen Satz der Entscheidung auf.",
  ],
  principle_too_long: ["Ein Leitsatz ist zu lang für die Prüfung.", "Teilen Sie ihn auf."],
  too_many_principles: ["Es sind zu viele Leitsätze für die Prüfung.", "Entfernen Sie einige."],

  // Jobs and collections
  collection_not_found: [
    "Diese Sammlung gibt es nicht mehr.",
    "Sie ist abgelaufen oder wurde gelöscht. Laden Sie die Dateien erneut hoch.",
  ],
  edit_conflict: ["Jemand anderes hat diese Entscheidung geändert.", "Laden Sie die Seite neu."],
  erased: [
    "Diese Entscheidung wurde gelöscht.",
    "Laden Sie die Datei erneut hoch, wenn Sie sie brauchen.",
  ],
  nothing_to_summarize: [
    "Alle Entscheidungen sind schon geprüft.",
    "Nehmen Sie das Häkchen „Geprüft“ bei denen heraus, die neu zusammengefasst werden sollen.",
  ],
  query_too_long: ["Die Suche ist zu lang.", "Verwenden Sie weniger Wörter."],
  ruling_not_found: [
    "Diese Entscheidung ist nicht mehr in der Sammlung.",
    "Sie wurde gelöscht. Laden Sie die Datei erneut hoch.",
  ],
  unknown_source: ["Eine Quelle gehört nicht zu dieser Entscheidung.", RELOAD],
  job_not_found: [
    "Diesen Stapel gibt es nicht mehr.",
    "Er ist abgelaufen oder wurde gelöscht. Laden Sie die Dateien erneut hoch.",
  ],
  job_too_large: ["Der Stapel ist zu groß.", SPLIT],
  too_many_jobs: ["Es warten schon zu viele Stapel.", "Versuchen Sie es später noch einmal."],

  // Training
  admin_disabled: [
    "Dieser Server nimmt keine Trainingsbeispiele an.",
    "Ihr Administrator kann das freischalten, indem er ein Admin-Token festlegt (LEITSATZ_ADMIN_TOKEN).",
  ],
  data_folder_not_shared: ["Das Training erreicht den Datenordner des Servers nicht.", ADMIN],
  duplicate: [
    "Diese Entscheidung ist mit diesem Leitsatz schon gespeichert.",
    "Ändern Sie den Leitsatz, wenn Sie das Beispiel ersetzen möchten.",
  ],
  example_not_found: [
    "Dieses Trainingsbeispiel ist schon gelöscht.",
    "Sie müssen nichts weiter tun.",
  ],
  invalid_example: ["Der Leitsatz hat nicht die erwartete Form.", RELOAD],
  no_leitsatz: [
    "Es gibt noch keinen Leitsatz.",
    "Nehmen Sie zuerst mindestens einen Satz der Entscheidung auf.",
  ],
  reported_view: [
    "Ein geprüfter Leitsatz beruht auf einer Ansicht, die das Gericht nur wiedergibt.",
    "Öffnen Sie die Entscheidung, und entfernen Sie ihn, oder wählen Sie „Trifft nicht zu“.",
  ],
  too_few_examples: [
    "Für ein Training sind es noch zu wenige Beispiele.",
    "Speichern Sie weitere Trainingsbeispiele.",
  ],
  training_failed: [
    "Das Training ist fehlgeschlagen. Das bisherige Modell bleibt in Betrieb.",
    ADMIN,
  ],
  version_not_found: ["Diese Modellversion gibt es nicht.", ADMIN],
  version_unusable: ["Diese Modellversion lässt sich nicht laden.", ADMIN],

  // The server
  internal_error: ["Im Server ist ein Fehler aufgetreten.", RETRY_OR_ADMIN],
  llm_not_configured: ["Auf diesem Server ist kein Sprachmodell eingerichtet.", OTHER_METHOD],
  model_unavailable: [
    "Das Modell dieses Verfahrens lässt sich nicht laden.",
    "Wählen Sie ein anderes Verfahren, oder wenden Sie sich an Ihren Administrator.",
  ],
  no_gpu: ["Die Grafikkarte des Servers ist nicht nutzbar.", ADMIN],
  no_redis: ["Die Warteschlange des Servers ist nicht erreichbar.", RETRY_OR_ADMIN],
  no_worker: ["Der Server kann gerade nichts verarbeiten.", RETRY_OR_ADMIN],
  overloaded: ["Der Server ist gerade ausgelastet.", RETRY],
  storage_full: [
    "Der Speicher des Servers ist voll.",
    "Löschen Sie Sammlungen, oder wenden Sie sich an Ihren Administrator.",
  ],
  storage_unavailable: ["Der Server kann nichts speichern.", ADMIN],
  worker_lost: ["Die Verarbeitung wurde unterbrochen.", RETRY],

  // The page's own
  no_clipboard: [
    "Der Browser erlaubt das Kopieren nicht.",
    "Laden Sie das Ergebnis als DOCX herunter.",
  ],
  nothing_checked: [
    "Keine Entscheidung ist als geprüft markiert.",
    "Öffnen Sie eine, und setzen Sie das Häkchen „Geprüft“.",
  ],
  offline: ["Der Server ist nicht erreichbar.", `Prüfen Sie Ihre Verbindung. ${RETRY}`],
  unexpected: ["Ein unerwarteter Fehler ist aufgetreten.", RELOAD],
};

// As JSON, since the server's exports word them too.
export { default as WARNINGS } from "./warnings.json" with { type: "json" };
