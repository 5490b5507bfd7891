// Many rulings at once: sending them, following the job, and fetching its results.

import { Problem, blob, call, json, jsonLines, requireSize, terms } from "../common/api.js";
import { ask, whileBusy } from "../common/dialogs.js";
import { byId, download } from "../common/dom.js";
import { count, counted, duration, methodName } from "../common/labels.js";
import { reporting, showError } from "../common/notices.js";
import { rowOf } from "./rows.js";
import { Table } from "./table.js";

const POLL_MS = 600;
const RETRY_MS = 2000;
const PASSING = ["offline", "overloaded", "timeout"];
const MOMENT = new Intl.DateTimeFormat("de-DE", { dateStyle: "long", timeStyle: "short" });

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves with the new job's id. */
export async function submitJob(files, method) {
  requireSize(files, terms.job_mb);
  const body = new FormData();
  for (const file of files) body.append("file", file);
  const text = `${counted(files.length, "Datei wird", "Dateien werden")} hochgeladen …`;
  const path = `jobs?method=${encodeURIComponent(method)}`;
  return (await whileBusy(text, (watch) => json(path, { method: "POST", body, ...watch }))).id;
}

export class Job {
  #stopped = false;
  #erasing = false;
  #info = null;

  /** `on.open(file, method)` opens one ruling, and `on.gone()` says that the job is no more. */
  constructor(id, files, on) {
    Object.assign(this, { id, on, path: `jobs/${id}` });
    const byName = new Map();
    for (const file of files) byName.set(file.name, byName.has(file.name) ? null : file);
    this.table = new Table((row) => {
      // A portal's zip holds one ruling. Among other zips, a row's name may be a member's.
      const alone = files.length === 1 && this.#info.total === 1 && /\.zip$/i.test(files[0].name);
      const file = alone ? files[0] : this.#info.total === files.length && byName.get(row.name);
      return file && (() => on.open(file, this.#info.method));
    });
    byId("job-state").textContent = "Der Stapel wird geladen …";
    byId("job-kept").textContent = "";
    byId("progress").removeAttribute("value");
    byId("csv").onclick = reporting(() => this.#download("csv"));
    byId("jsonl").onclick = reporting(() => this.#download("jsonl"));
    byId("erase").onclick = reporting(() => this.#erase());
    this.#follow().catch((error) => {
      if (this.#stopped || this.#erasing) return;
      if (error.code === "job_not_found") on.gone();
      else
        byId("job-state").textContent = "Der Stand ist unbekannt. Bitte laden Sie die Seite neu.";
      showError(error);
    });
  }

  stop() {
    this.#stopped = true;
  }

  async #follow() {
    while (!this.#stopped) {
      try {
        if (await this.#catchUp()) return;
        await pause(POLL_MS);
      } catch (error) {
        if (this.#stopped || !PASSING.includes(error.code)) throw error;
        byId("job-state").textContent =
          "Die Verbindung ist unterbrochen. Die Seite versucht es weiter …";
        await pause(RETRY_MS);
      }
    }
  }

  /** Whether the job has ended. */
  async #catchUp() {
    const info = (this.#info = await json(this.path));
    const { rows } = this.table;
    if (info.done > rows.length) {
      for await (const results of jsonLines(
        await call(`${this.path}/results?offset=${rows.length}`),
      )) {
        if (this.#stopped) return true;
        const isFirst = !rows.length;
        for (const result of results) this.table.add(rowOf(result, rows.length));
        if (isFirst) this.table.render();
      }
    }
    if (this.#stopped) return true;
    this.table.render();
    this.#describe(info);
    if (info.error) showError(new Problem(info.error.code, info.error.detail));
    return info.status === "succeeded" || info.status === "failed";
  }

  #describe({ status, done, total, failed, method, expires_at: expiry }) {
    const all = counted(total, "Entscheidung", "Entscheidungen");
    const state = {
      queued: `Wartet: ${all}`,
      running: `${count(done)} von ${all} verarbeitet`,
      succeeded: `Fertig: ${all}`,
      failed: `Abgebrochen nach ${count(done)} von ${all}`,
    }[status];
    const failures = failed ? `, davon ${count(failed)} mit Fehler` : "";
    byId("job-state").textContent = `${state}${failures}. Verfahren: ${methodName(method)}.`;
    Object.assign(byId("progress"), { max: total, value: done });
    const end = expiry
      ? `am ${MOMENT.format(new Date(expiry))} Uhr`
      : `${duration(terms.job_seconds)} nach dem Ende`;
    byId("job-kept").textContent =
      `Der Server löscht den Stapel ${end}. Bis dahin führt die Adresse dieser Seite zu ihm zurück.`;
  }

  async #download(format) {
    const partial = this.#info?.status === "succeeded" ? "" : "-unvollstaendig";
    const file = await whileBusy("Die Ergebnisse werden geladen …", ({ signal }) =>
      blob(`${this.path}/results?format=${format}`, { signal }),
    );
    download(file, `leitsaetze-maschinell-erstellt${partial}.${format}`);
  }

  async #erase() {
    await ask({
      title: "Stapel löschen?",
      text: "Die Verarbeitung endet. Alle Dateien und Ergebnisse dieses Stapels werden vom Server gelöscht.",
      confirm: "Löschen",
    });
    this.#erasing = true;
    await call(this.path, { method: "DELETE" }).finally(() => (this.#erasing = false));
    this.on.gone("Stapel gelöscht.");
  }
}
