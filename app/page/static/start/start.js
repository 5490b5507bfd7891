// The first screen: the ways to hand in rulings, where they go, and what the server keeps of them.

import { addressOf } from "../collection/addresses.js";
import { blob, json, terms } from "../common/api.js";
import { byId, el, fill, link } from "../common/dom.js";
import { INVENTED, counted, duration, methodDescription, methodName } from "../common/labels.js";
import { reporting, showError } from "../common/notices.js";
import { apiKey } from "../common/secrets.js";
import { setUpDropping } from "./dropping.js";

/** `take` gets files, or a promise of them. */
export function setUpStart(take) {
  setUpDropping(reporting(take));
  byId("choose").onclick = byId("add-files").onclick = () => byId("files").click();
  byId("files").onchange = reporting(({ target }) => {
    const files = [...target.files];
    target.value = ""; // or choosing the same file again would do nothing
    return files.length && take(files);
  });
  byId("paste").onsubmit = reporting(async (event) => {
    event.preventDefault();
    const text = byId("text").value;
    await take(text.trim() ? [new Blob([text])] : []);
    byId("text").value = ""; // or the next ruling would be pasted behind this one
  });
  byId("text").onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("paste").requestSubmit();
  };
  byId("example").onclick = reporting(() =>
    take(blob("page/example").then((text) => [new File([text], INVENTED)])),
  );
  byId("method").onchange = showRecipient;
  byId("to-named").onclick = () => {
    byId("named").scrollIntoView();
    byId("named-title").focus();
  };
}

export function showTerms() {
  fill(
    byId("method"),
    terms.methods.map(({ name, default: selected }) =>
      el("option", { value: name, selected, title: methodDescription(name) }, methodName(name)),
    ),
  );
  byId("kept-ruling").textContent = terms.cache_seconds
    ? `Text und Ergebnis bleiben höchstens ${duration(terms.cache_seconds)} im Zwischenspeicher des Servers. Ihre Änderungen bleiben in diesem Tab.`
    : "Der Server behält weder Text noch Ergebnis. Ihre Änderungen bleiben in diesem Tab.";
  byId("kept-collection").textContent =
    `Texte, Ergebnisse und Änderungen löscht der Server ${duration(terms.job_seconds)} nach der letzten Änderung. Eine Sammlung, die Sie benennen, bleibt, bis sie gelöscht wird.`;
  byId("third-parties").textContent = terms.llm_server
    ? `Texte verlassen diesen Server nur für das Sprachmodell auf ${terms.llm_server}.`
    : "Nichts geht an Dritte.";
  showRecipient();
}

function showRecipient() {
  const exam = terms.methods.find(({ name }) => name === "llm")?.exam;
  const failed =
    "Das Sprachmodell hat die Eignungsprüfung nicht bestanden. An seiner Stelle antwortet das Standardverfahren.";
  for (const note of document.querySelectorAll(".recipient")) {
    note.hidden = chosenMethod() !== "llm";
    note.textContent =
      exam?.passed === false
        ? failed
        : `Mit dem Verfahren „${methodName("llm")}“ geht der Text jeder Entscheidung an ${terms.llm_server}.`;
  }
}

export const chosenMethod = () => byId("method").value;

/** The key is not asked for until the user wants something. */
export function showCollections() {
  const show = (...items) => {
    fill(byId("named-list"), items);
    byId("named").hidden = !items.length;
  };
  const entry = ({ id, name, total }) =>
    el(
      "li",
      null,
      el("a", { href: addressOf(id) }, name),
      el("span.quiet", null, counted(total, "Entscheidung", "Entscheidungen")),
    );
  const load = async () => show(...(await json("collections")).map(entry));
  if (terms.needs_key && !apiKey.value) show(el("li", null, link("Anzeigen", reporting(load))));
  else load().catch(showError);
}
