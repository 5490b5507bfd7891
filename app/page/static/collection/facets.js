// The filters beside a collection's list, each value with its count.

import { byId, el, fill } from "../common/dom.js";
import { EFFECTS, WINNERS, count, outcomeOf } from "../common/labels.js";

const SHOWN_AT_FIRST = 6;
const FACETS = {
  court: ["Gericht", String],
  field: ["Rechtsgebiet", String],
  outcome: ["Ausgang", (outcome) => outcomeOf({ outcome })],
  winner: ["Obsiegen", (winner) => WINNERS[winner]],
  standing: ["Später", (effect) => EFFECTS[effect]],
};

/** `choose(name, values)` gets a filter's new values. */
export function showFacets(facets, query, choose) {
  const focused = document.activeElement;
  const unfolded = [...byId("facets").querySelectorAll("details[open]")].map((d) => d.dataset.name);
  const groups = Object.entries(FACETS).map(([name, [legend, labelOf]]) => {
    const chosen = query.getAll(name);
    // A chosen value stays when nothing is left of it, so that it can be taken back.
    const vanished = chosen.filter((value) => !facets[name].some((f) => f.value === value));
    const counts = [...facets[name], ...vanished.map((value) => ({ value, count: 0 }))];
    const choices = counts.map(({ value, count: number }) => {
      const checked = chosen.includes(value);
      const onchange = () =>
        choose(name, checked ? chosen.filter((other) => other !== value) : [...chosen, value]);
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
  const hadFocus = byId("facets").contains(focused);
  fill(byId("facets"), groups);
  if (!hadFocus) return;
  const inputs = [...byId("facets").querySelectorAll("input")];
  inputs.find(({ name, value }) => name === focused.name && value === focused.value)?.focus();
}
