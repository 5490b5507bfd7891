// One passage in the editor's lists: a Leitsatz, an alternative, or a part of the case in brief.

import { pinpoint } from "../common/citation.js";
import { el, isSelectingText, link } from "../common/dom.js";
import { FINDINGS, VERDICTS } from "../common/labels.js";
import { chance, confidenceBadge, remarks, wordingChanges } from "../common/principle.js";

const ACTIONS = {
  principle: { edit: "Bearbeiten", copy: "Kopieren", remove: "Entfernen" },
  alternative: { swap: "Stattdessen nehmen", add: "Zusätzlich nehmen" },
  brief: { edit: "Bearbeiten", remove: "Entfernen" },
};

/** `name` is what the passage is called, and `mark` what stands in its corner. `on` has a handler
 * for each of the `ACTIONS`, and show, type, finish, cancel and vouch. */
export function card(passage, { name, mark, selected, editing, check }, on) {
  const kind = passage.role in ACTIONS ? passage.role : "brief";
  const place = pinpoint(passage.sources);
  const action = ([handler, label]) =>
    link(label, on[handler], {
      "aria-label": `${name} ${label.toLowerCase()}`,
      "data-action": handler,
    });
  const onclick = (event) => {
    if (!event.target.closest("button, textarea") && !isSelectingText()) on.show(event);
  };
  return el(
    kind === "principle" ? "li.card" : `li.passage.${kind}`,
    { onclick, "data-id": passage.id, "aria-current": String(selected) },
    el(
      "div.card-head",
      null,
      mark &&
        el(kind === "principle" ? "span.number" : "span.role", { "aria-hidden": "true" }, mark),
      el(
        "button.pinpoint",
        {
          type: "button",
          onclick: on.show,
          "data-action": "show",
          "aria-label": `Quelle von ${name} zeigen ${place}`.trim(),
        },
        place || "Quelle",
      ),
      passage.edited ? el("span.edited", null, "Bearbeitet") : confidenceBadge(passage.confidence),
    ),
    editing ? field(passage, name, on) : el("p.text", null, passage.text),
    remarks(
      passage,
      link("Trifft nicht zu", on.vouch, { "aria-label": `Hinweis zu ${name} trifft nicht zu` }),
    ),
    check && verdict(check),
    kind !== "brief" && (selected || editing) && wordingChanges(passage),
    selected && passage.confidence != null && el("p.chance", null, chance(passage.confidence)),
    el(
      "div.card-actions",
      null,
      Object.entries(editing ? { finish: "Fertig", cancel: "Verwerfen" } : ACTIONS[kind]).map(
        action,
      ),
    ),
  );
}

function verdict({ verdict, findings, sources }) {
  const causes = new Set(findings.map(({ code }) => FINDINGS[code]));
  const place = verdict === "supported" && pinpoint(sources);
  return el(
    `p.verdict.${verdict}`,
    null,
    el("strong", null, VERDICTS[verdict], place && ` (${place})`, "."),
    [...causes].map((cause) => cause && ` ${cause}`),
  );
}

function field(passage, name, on) {
  const oninput = ({ target }) => {
    const changes = wordingChanges(on.type(target.value));
    target.parentNode.querySelector(".changes")?.replaceWith(changes);
  };
  const onkeydown = (event) => {
    const handler = { Enter: on.finish, Escape: on.cancel }[event.key];
    if (event.isComposing || !handler) return;
    event.preventDefault();
    handler();
  };
  const attributes = {
    rows: 6,
    spellcheck: "false",
    "aria-label": `Wortlaut von ${name}`,
    "data-action": "type",
  };
  return el("textarea.text", { oninput, onkeydown, ...attributes }, passage.text);
}
