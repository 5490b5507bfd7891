// Questions to the user, and the wait for the server.

import { byId, el } from "./dom.js";

/** The user changed their mind, which needs no message. */
export class Cancelled extends Error {}

/** Resolves with what was typed into `field`, if there is one. */
export function ask({ title, text, fault, field, confirm }) {
  const { label, ...attributes } = field ?? {};
  const input = field && el("input", { required: "", autocomplete: "off", ...attributes });
  const cancel = el("button", { type: "button", onclick: () => dialog.close() }, "Abbrechen");
  const dialog = el(
    "dialog",
    { "aria-label": title },
    el(
      "form",
      { method: "dialog" },
      el("h2", null, title),
      el("p", null, text),
      fault && el("p.fault", { role: "alert" }, fault),
      input && el("label", null, label, input),
      el("div.buttons", null, cancel, el("button.primary", { value: "yes" }, confirm)),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve, reject) => {
    dialog.onclose = () => {
      dialog.remove();
      if (dialog.returnValue) resolve(input?.value.trim());
      else reject(new Cancelled());
    };
  });
}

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
