// The methods side by side.

import { terms } from "../common/api.js";
import { byId, el, fill } from "../common/dom.js";
import { methodDescription, methodName } from "../common/labels.js";
import { errorNotice, warningNotices } from "../common/notices.js";
import { officialPart, standalone } from "../common/principle.js";
import { passagesOf } from "./passages.js";

const SHOWN_AT_FIRST = ["holding", "abstractive", "argument", "lexrank"];

/** `summarize(method)` fetches a summary, and `adopt(summary)` hands one to the editor. */
export function showComparison({ summary, sources, summarize, adopt }) {
  const names = terms.methods.map((method) => method.name);
  const chosen = new Set([summary.method, ...SHOWN_AT_FIRST]);
  const columns = new Map();

  function column(name) {
    const body = el(
      "div.column-body",
      { "data-machine-made": "" },
      el("progress", { "aria-label": "Wird erstellt" }),
    );
    const show = (result) =>
      fill(
        body,
        warningNotices(result.warnings),
        el(
          "ol",
          null,
          passagesOf(result, sources)
            .filter(({ role }) => role === "principle")
            .map(standalone),
        ),
        el("button", { type: "button", onclick: () => adopt(result) }, "Diese Fassung bearbeiten"),
      );
    const fail = (error) =>
      fill(
        body,
        errorNotice(error),
        el("button", { type: "button", onclick: load }, "Noch einmal versuchen"),
      );
    const load = () => summarize(name).then(show, fail);
    if (name === summary.method) show(summary);
    else load();
    return el(
      "section.column",
      { "aria-label": methodName(name) },
      el(
        "header",
        null,
        el("h2", null, methodName(name), el("span.tag", null, "maschinell erstellt")),
        el("p.quiet", null, methodDescription(name)),
      ),
      body,
    );
  }

  function render() {
    const shown = names.filter((name) => chosen.has(name));
    for (const name of shown) if (!columns.has(name)) columns.set(name, column(name));
    fill(
      byId("columns"),
      shown.map((name) => columns.get(name)),
    );
  }

  function choice(name) {
    const onchange = () => {
      if (!chosen.delete(name)) chosen.add(name);
      render();
    };
    return el(
      "label.tick",
      null,
      el("input", { type: "checkbox", checked: chosen.has(name), onchange }),
      methodName(name),
      name === "llm" && ` (sendet an ${terms.llm_server})`,
    );
  }

  fill(byId("choices"), el("legend", null, "Verfahren"), names.map(choice));
  fill(byId("compare-official"), officialPart(summary.official_principles));
  render();
}
