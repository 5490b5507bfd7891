// The first screen: the ways to hand in rulings, and what the server keeps of them.

import { blob, terms } from "../common/api.js";
import { byId, el, fill } from "../common/dom.js";
import { setUpDropping } from "./dropping.js";
import { INVENTED, duration, methodDescription, methodName } from "../common/labels.js";

/** `take` gets files, or a promise of them. */
export function setUpStart(take) {
  setUpDropping(take);
  byId("choose").onclick = () => byId("files").click();
  byId("files").onchange = ({ target }) => {
    if (target.files.length) take([...target.files]);
    target.value = ""; // or choosing the same file again would do nothing
  };
  byId("paste").onsubmit = (event) => {
    event.preventDefault();
    const text = byId("text").value;
    take(text.trim() ? [new Blob([text])] : []);
  };
  byId("text").onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("paste").requestSubmit();
  };
  byId("example").onclick = () =>
    take(blob("page/example").then((text) => [new File([text], INVENTED)]));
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
  byId("kept-job").textContent =
    `Dateien und Ergebnisse löscht der Server ${duration(terms.job_seconds)} nach dem Ende der Verarbeitung, auf Wunsch sofort.`;
}

export const chosenMethod = () => byId("method").value;
