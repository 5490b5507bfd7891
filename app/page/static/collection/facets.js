// The filters beside a collection's list, each value with its count.

import { byId, el, fill } from "../common/dom.js";
import { EFFECTS, WINNERS, count, outcomeOf } from "../common/labels.js";

const SHOWN_AT_FIRST = 6;
const FACETS = {
  court: ["Gericht", String],
  year: ["Jahr", String],
  field: ["Rechtsgebiet", String],
  outcome: ["Ausgang", (outcome) => outcomeOf({ outcome })],
  winner: ["Obsiegen", (winner) => WINNERS[winner]],
  standing: ["Später", (effect) => EFFECTS[effect]],
};

/** A year is chosen as a period, so there is one at most. */
function chosenIn(query, name) {
  if (name !== "year") return query.getAll(name);
  const year = query.get("from");
  return /^\d{4}$/.test(year) && year === query.get("to") ? [year] : [];
}

function toggled(name, chosen, value) {
  const values = chosen.includes(value) ? chosen.filter((v) => v !== value) : [...chosen, value];
  return name === "year" ? { from: values.at(-1), to: values.at(-1) } : { [name]: values };
}

/** `choose(values)` gets the search's parameters that change. */
export function showFacets(facets, query, choose) {
  const focused = document.activeElement;
  const unfolded = [...byId("facets").querySelectorAll("details[open]")].map((d) => d.dataset.name);
  const groups = Object.entries(FACETS).map(([name, [legend, labelOf]]) => {
    const chosen = chosenIn(query, name);
    // A chosen value stays when nothing is left of it, so that it can be taken back.
    const vanished = chosen.filter((value) => !facets[name].some((f) => f.value === value));
    const counts = [...facets[name], ...vanished.map((value) => ({ value, count: 0 }))];
    if (name === "year") counts.sort((a, b) => b.value - a.value);
    const choices = counts.map(({ value, count: number }) => {
      const checked = chosen.includes(value);
      const onchange = () => choose(toggled(name, chosen, value));
      return el(
        "label.tick",
        null,
        el("input", { type: "checkbox", name, value, checked, onchange }),
        el("span", null, labelOf(value)),
        el("span.count", null, count(number)),
      );
    });
    const more = choices.splice(SHOWN_AT_FIRST);
    const open = unfolded.includes(name) || more.some((label) => label.firstChild.checked);
    return (
      choices.length &&
      el(
        "fieldset",
        null,
        el("legend", null, legend),
        choices,
        more.length &&
          el(
            "details",
            { open, "data-name": name },
            el("summary", null, `${more.length} weitere`),
            more,
          ),
      )
    );
  });
  // On a phone the filters are folded, and the hits would be few for no visible reason.
  const active = [...Object.keys(FACETS), "checked"].filter((name) =>
    name === "year" ? query.has("from") || query.has("to") : query.has(name),
  ).length;
  Object.assign(byId("narrowed"), { hidden: !active, textContent: `${active} Filter` });
  const hadFocus = byId("facets").contains(focused);
  fill(byId("facets"), groups);
  if (!hadFocus) return;
  const inputs = [...byId("facets").querySelectorAll("input")];
  inputs.find(({ name, value }) => name === focused.name && value === focused.value)?.focus();
}
