// Questions to the user, and the wait for the server.

import { byId, el } from "./dom.js";

/** The user changed their mind, which needs no message. */
export class Cancelled extends Error {}

function inputFor({ label, options, ...attributes }) {
  const option = ([value, name]) =>
    el("option", { value, selected: value === attributes.value }, name);
  return options
    ? el("select", null, options.map(option))
    : el("input", { required: "", autocomplete: "off", ...attributes });
}

/** Resolves with what was typed into `field`, or chosen from its `options`, if there is one.
 * With `fields`, it is a list. */
export function ask({ title, text, quotes, fault, field, fields, confirm, cancel = "Abbrechen" }) {
  const asked = fields ?? (field ? [field] : []);
  const inputs = asked.map(inputFor);
  const dialog = el(
    "dialog",
    { "aria-label": title },
    el(
      "form",
      { method: "dialog" },
      el("h2", null, title),
      el("p", null, text),
      quotes &&
        el(
          "blockquote",
          null,
          quotes.map((quote) => quote && el("p", null, quote)),
        ),
      fault && el("p.fault", { role: "alert" }, fault),
      asked.map(({ label }, place) => el("label", null, label, inputs[place])),
      el(
        "div.buttons",
        null,
        el("button", { type: "button", onclick: () => dialog.close() }, cancel),
        el("button.primary", { value: "yes" }, confirm),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve, reject) => {
    dialog.onclose = () => {
      dialog.remove();
      const values = inputs.map((input) => input.value.trim());
      if (dialog.returnValue) resolve(fields ? values : values[0]);
      else reject(new Cancelled());
    };
  });
}

/** Whether the user confirms, where declining is an answer too. */
export const choose = (question) =>
  ask(question).then(
    () => true,
    () => false,
  );

/** Run `work({signal, onProgress})` behind a dialog from which it can be cancelled. */
export async function whileBusy(text, work) {
  const [dialog, bar, controller] = [byId("busy"), byId("busy-progress"), new AbortController()];
  const onProgress = (share) => (share < 1 ? (bar.value = share) : bar.removeAttribute("value"));
  byId("busy-text").textContent = text;
  onProgress(1);
  dialog.showModal();
  // The close event of an earlier wait can arrive after this one has begun.
  dialog.onclose = () => dialog.open || controller.abort(new Cancelled());
  try {
    return await work({ signal: controller.signal, onProgress });
  } finally {
    dialog.onclose = null;
    dialog.close();
  }
}
