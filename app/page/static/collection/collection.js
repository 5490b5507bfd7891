// A collection: how far its files are, how long it is kept, and what can be done with it.

import { Problem, blob, call, json, patching, posting, terms } from "../common/api.js";
import { ask, whileBusy } from "../common/dialogs.js";
import { byId, download, el, fill, link } from "../common/dom.js";
import { count, counted, methodName } from "../common/labels.js";
import { errorNotice, explainError, reporting, showError, toast } from "../common/notices.js";
import { changed } from "./addresses.js";
import { nameOf } from "./hits.js";
import { Search } from "./search.js";

const POLL_MS = 700;
const RETRY_MS = 2000;
const FAILURES_AT_ONCE = 200;
const PASSING = ["offline", "overloaded", "timeout"];
const MOMENT = new Intl.DateTimeFormat("de-DE", { dateStyle: "long", timeStyle: "short" });

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const rulings = (number) => counted(number, "Entscheidung", "Entscheidungen");
const sum = (jobs, key) => jobs.reduce((total, job) => total + job[key], 0);

export class Collection {
  info = null;
  #watch = 0;

  /** `on.method()` gives the chosen method, and `on.gone(message)` hears that it is no more. */
  constructor(id, on) {
    Object.assign(this, { id, on, path: `collections/${id}`, search: new Search(id) });
    byId("collection-title").textContent = "Sammlung";
    byId("collection-state").textContent = "Die Sammlung wird geladen …";
    byId("collection-kept").textContent = "";
    byId("failures").hidden = byId("progress").hidden = true;
    const actions = {
      rename: () => this.#rename(),
      resummarize: () => this.#resummarize(),
      teach: () => this.#teach(),
      erase: () => this.#erase(),
      dismiss: () => this.#dismissFailures(),
    };
    for (const [name, action] of Object.entries(actions)) byId(name).onclick = reporting(action);
    for (const button of document.querySelectorAll("[data-format]"))
      button.onclick = reporting(() => this.#download(button.dataset.format));
  }

  async show(query) {
    const watch = this.#watch;
    await this.search.show(query);
    if (watch === this.#watch) this.follow();
  }

  stop() {
    this.#watch++;
    this.search.stop();
  }

  /** Keep up with the collection for as long as it has work. */
  async follow() {
    const watch = ++this.#watch;
    while (watch === this.#watch) {
      try {
        if (!(await this.#catchUp(watch))) return;
        await pause(POLL_MS);
      } catch (error) {
        if (watch !== this.#watch) return;
        if (error.code === "collection_not_found") return this.on.gone();
        if (!PASSING.includes(error.code)) return showError(error);
        byId("collection-state").textContent =
          "Die Verbindung ist unterbrochen. Die Seite versucht es weiter …";
        await pause(RETRY_MS);
      }
    }
  }

  /** Whether there is more to wait for. */
  async #catchUp(watch) {
    const [before, info] = [this.info, await json(this.path)];
    if (watch !== this.#watch) return false;
    if (JSON.stringify(info) !== JSON.stringify(before)) await this.search.load();
    if (info.failed !== before?.failed) await this.#showFailures(0);
    if (watch !== this.#watch) return false;
    this.#describe((this.info = info));
    return info.jobs.length > 0;
  }

  #describe({ name, total, edited, checked, jobs, expires_at: expiry }) {
    const [done, waiting] = [sum(jobs, "done"), sum(jobs, "total")];
    const state = [
      rulings(total),
      edited && `${count(edited)} bearbeitet`,
      checked && `${count(checked)} geprüft`,
    ];
    const outage = jobs.some((job) => job.outage)
      ? " Das Sprachmodell antwortet nicht. Die Arbeit wartet darauf."
      : "";
    const work = jobs.length
      ? `In Arbeit: ${count(done)} von ${count(waiting)}.${outage}`
      : "Fertig.";
    byId("collection-title").textContent = name ?? "Unbenannte Sammlung";
    byId("collection-state").textContent = `${state.filter(Boolean).join(", ")}. ${work}`;
    Object.assign(byId("progress"), { hidden: !jobs.length, max: waiting || 1, value: done });
    byId("collection-kept").textContent = name
      ? "Texte und Ergebnisse bleiben auf dem Server, bis jemand die Sammlung löscht."
      : `Der Server löscht Texte und Ergebnisse ${expiry ? `am ${MOMENT.format(new Date(expiry))} Uhr` : "bald"}, wenn Sie die Sammlung nicht benennen. Bis dahin führt die Adresse dieser Seite zu ihr zurück.`;
    byId("rename").textContent = name ? "Umbenennen" : "Benennen und behalten";
    byId("rename").classList.toggle("primary", !name);
    byId("teach").hidden = !terms.takes_examples;
  }

  async #showFailures(offset) {
    const { total, items } = await json(
      `${this.path}/failures?limit=${FAILURES_AT_ONCE}&offset=${offset}`,
    );
    const rows = items.map((item) =>
      el("li", null, el("bdi", null, nameOf(item) ?? "Ohne Namen"), errorNotice(item.error)),
    );
    const next = offset + items.length;
    const more = link(
      "Weitere zeigen",
      reporting(() => this.#showFailures(next)),
    );
    fill(byId("failure-list"), rows, next < total && el("li", null, more));
    byId("failures").hidden = !total;
    byId("failure-count").textContent = `${counted(total, "Datei", "Dateien")} nicht gelesen`;
  }

  async #dismissFailures() {
    await call(`${this.path}/failures`, { method: "DELETE" });
    byId("collection-title").focus();
    this.follow();
  }

  async #rename() {
    const name = await ask({
      title: "Sammlung benennen",
      text: "Eine benannte Sammlung bleibt mit den vollen Texten auf dem Server, bis jemand sie löscht. Jeder, der diesen Server nutzen darf, findet sie auf der Startseite.",
      field: { label: "Name der Sammlung", value: this.info?.name, maxlength: 200 },
      confirm: "Behalten",
    });
    await call(this.path, patching({ name }));
    this.follow();
  }

  async #download(format) {
    const partial = this.info?.jobs.length ? "-unvollstaendig" : "";
    const query = changed(this.search.query, { format, offset: null });
    const file = await whileBusy("Die Treffer werden geladen …", ({ signal }) =>
      blob(`${this.path}/rulings?${query}`, { signal }),
    );
    download(file, `leitsaetze-maschinell-erstellt${partial}.${format}`);
  }

  async #resummarize() {
    const server =
      terms.llm_server && ` Mit „${methodName("llm")}“ gehen die Texte an ${terms.llm_server}.`;
    const options = terms.methods.map(({ name }) => [name, methodName(name)]);
    const method = await ask({
      title: "Alle neu zusammenfassen",
      text: `Was bearbeitet oder geprüft ist, bleibt, wie es ist.${server || ""}`,
      field: { label: "Verfahren", value: this.on.method(), options },
      confirm: "Starten",
    });
    await call(`${this.path}/summarize`, posting({ method }));
    this.follow();
  }

  async #teach() {
    const path = `admin/${this.path}/examples`;
    const { checked, warnings } = await json(`${path}?dry_run=true`, { method: "POST" });
    if (!checked) throw new Problem("nothing_checked");
    if (checked === warnings.length) throw new Problem("reported_view");
    await ask({
      title: "Geprüfte fürs Training speichern",
      text: `Die vollen Texte und Leitsätze von ${rulings(checked - warnings.length)} bleiben auf dem Server, bis ein Administrator sie löscht.`,
      fault:
        warnings.length &&
        `Ausgelassen, weil der Leitsatz auf einer nur wiedergegebenen Ansicht beruht: ${warnings.map(nameOf).join(", ")}`,
      confirm: "Speichern",
    });
    const receipt = await whileBusy("Die Beispiele werden gespeichert …", ({ signal }) =>
      json(path, { method: "POST", signal }),
    );
    const stored = receipt.added + receipt.updated;
    const causes = new Set(receipt.skipped.map((skipped) => explainError(skipped)[0]));
    const rest = causes.size ? [`${count(receipt.skipped_count)} ausgelassen:`, ...causes] : [];
    const done = `${counted(stored, "Trainingsbeispiel", "Trainingsbeispiele")} gespeichert.`;
    toast([done, ...rest].join(" "));
  }

  async #erase() {
    await ask({
      title: "Sammlung löschen?",
      text: "Alle Texte, Ergebnisse und Bearbeitungen dieser Sammlung werden vom Server gelöscht.",
      confirm: "Löschen",
    });
    this.stop();
    await call(this.path, { method: "DELETE" }).catch((error) => {
      this.follow();
      throw error;
    });
    this.on.gone("Sammlung gelöscht.");
  }
}
