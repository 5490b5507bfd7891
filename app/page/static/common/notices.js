// Telling the user what went wrong, what to watch out for, and what just happened.

import { Problem, terms } from "./api.js";
import { Cancelled } from "./dialogs.js";
import { byId, el, fill, link } from "./dom.js";
import { count } from "./labels.js";
import { ERRORS, WARNINGS } from "./messages.js";

const TOAST_MS = 7000;
let toastTimer;

export const explainError = ({ code, detail }) => explain(ERRORS, code, detail);
export const explainWarning = ({ code, message }) => explain(WARNINGS, code, message);

function explain(table, code, english = "") {
  const pages = english
    .match(/(?::|pages?) (\d(?:[\d, –…-]|to )*)/)?.[1]
    .replace(/[, ]+$/, "")
    .replace(" to ", "–");
  const value = (_, name) =>
    name === "pages" ? (pages ? ` (Seite ${pages})` : "") : count(terms[name]);
  return (table[code] ?? table.unexpected).map((text) => text.replace(/\{(\w+)\}/g, value));
}

function notice(kind, [cause, wayOut], ...more) {
  return el(
    `div.notice.${kind}`,
    null,
    el("p", null, el("strong", null, cause), " ", wayOut),
    more,
  );
}

function technical(code, english) {
  return el(
    "details",
    null,
    el("summary", null, "Technische Angaben"),
    el("p", { lang: "en" }, `${code}: ${english}`),
  );
}

export function errorNotice(error) {
  const problem = error.detail === undefined ? new Problem("unexpected", String(error)) : error;
  const { code, detail } = problem;
  return notice("error", explainError(problem), detail && technical(code, detail));
}

/** Each kind of warning once. */
export const distinct = (warnings) => [...new Map(warnings.map((w) => [w.code, w])).values()];

export function warningNotices(warnings) {
  return distinct(warnings).map((warning) =>
    notice(
      "warning",
      explainWarning(warning),
      !(warning.code in WARNINGS) && technical(warning.code, warning.message),
    ),
  );
}

export function showError(error) {
  if (error instanceof Cancelled) return;
  const shown = errorNotice(error);
  shown.append(link("Schließen", clearError));
  fill(byId("problem"), shown);
}

export const clearError = () => fill(byId("problem"));

/** An event handler whose failure is shown. */
export const reporting =
  (action) =>
  async (...parameters) => {
    clearError();
    try {
      await action(...parameters);
    } catch (error) {
      showError(error);
    }
  };

export function toast(text, undo) {
  const undoOnce = () => {
    clearToast();
    undo();
  };
  fill(byId("toast"), el("p", null, text, undo && link("Rückgängig", undoOnce)));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clearToast, TOAST_MS);
}

export const clearToast = () => fill(byId("toast"));
