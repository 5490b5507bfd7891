// Copying, by a button or by hand.

import { Problem } from "../common/api.js";
import { MACHINE_MADE } from "./copied_text.js";

let pending = null;

/** By the copy command, since `navigator.clipboard` is missing on an intranet without HTTPS. */
export async function copy(text) {
  pending = text;
  document.execCommand("copy");
  if (pending === null) return;
  pending = null;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    throw new Problem("no_clipboard");
  }
}

/** Machine-made words that are selected and copied by hand get their mark as well. */
export function setUpClipboard() {
  document.addEventListener("copy", (event) => {
    const text = pending ?? (selectsMachineText() ? `${getSelection()}\n[${MACHINE_MADE}]` : null);
    pending = null;
    if (text === null) return;
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  });
}

function selectsMachineText() {
  const selection = getSelection();
  if (selection.isCollapsed || document.activeElement.matches("textarea, input")) return false;
  const texts = document.querySelectorAll("[data-machine-made] :is(.text, .wording)");
  return [...texts].some((text) => text.offsetParent && selection.containsNode(text, true));
}
