// One Leitsatz in the editor's list.

import { pinpoint } from "../common/citation.js";
import { el, isSelectingText, link } from "../common/dom.js";
import { chance, confidenceBadge, remarks, wordingChanges } from "../common/principle.js";

/** `on` has the handlers: show, copy, edit, type, finish, vouch and remove. */
export function card(principle, number, { selected, editing }, on) {
  const place = pinpoint(principle.sources);
  const action = (label, name) =>
    link(label, on[name], {
      "aria-label": `Leitsatz ${number} ${label.toLowerCase()}`,
      "data-action": name,
    });
  const onclick = (event) => {
    if (!event.target.closest("button, textarea") && !isSelectingText()) on.show(event);
  };
  return el(
    "li.card",
    { onclick, "data-id": principle.id, "aria-current": String(selected) },
    el(
      "div.card-head",
      null,
      el("span.number", { "aria-hidden": "true" }, `${number}`),
      el(
        "button.pinpoint",
        {
          type: "button",
          onclick: on.show,
          "data-action": "show",
          "aria-label": `Quelle von Leitsatz ${number} zeigen ${place}`.trim(),
        },
        place || "Quelle",
      ),
      principle.edited
        ? el("span.edited", null, "Bearbeitet")
        : confidenceBadge(principle.confidence),
    ),
    editing ? editor(principle, number, on) : el("p.text", null, principle.text),
    remarks(
      principle,
      link("Trifft nicht zu", on.vouch, {
        "aria-label": `Hinweis zu Leitsatz ${number} trifft nicht zu`,
      }),
    ),
    (selected || editing) && wordingChanges(principle),
    selected && principle.confidence != null && el("p.chance", null, chance(principle.confidence)),
    el(
      "div.card-actions",
      null,
      editing ? action("Fertig", "finish") : action("Bearbeiten", "edit"),
      action("Kopieren", "copy"),
      action("Entfernen", "remove"),
    ),
  );
}

function editor(principle, number, on) {
  const oninput = ({ target }) => {
    on.type(target.value);
    const changes = wordingChanges({ ...principle, text: target.value });
    target.closest(".card").querySelector(".changes").replaceWith(changes);
  };
  const onkeydown = (event) => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    on.finish();
  };
  const attributes = {
    rows: 6,
    "aria-label": `Wortlaut von Leitsatz ${number}`,
    "data-action": "type",
  };
  return el("textarea.text", { oninput, onkeydown, ...attributes }, principle.text);
}
