// Sending many rulings, into a new collection or one that exists.

import { call, json, posting, requireSize, terms } from "../common/api.js";
import { whileBusy } from "../common/dialogs.js";
import { counted } from "../common/labels.js";

/** Resolves with the new collection's id. If the upload fails or is cancelled, none is left. */
export async function startCollection(files, method) {
  requireSize(files, terms.job_mb);
  const { id } = await json("collections", posting({}));
  try {
    await addFiles(id, files, method);
  } catch (error) {
    await call(`collections/${id}`, { method: "DELETE" }).catch(() => {}); // it expires by itself
    throw error;
  }
  return id;
}

export async function addFiles(id, files, method) {
  requireSize(files, terms.job_mb);
  const body = new FormData();
  for (const file of files) body.append("file", file, file.name ?? "Eingefügter Text");
  const path = `jobs?${new URLSearchParams({ collection: id, method })}`;
  const text = `${counted(files.length, "Datei wird", "Dateien werden")} hochgeladen …`;
  await whileBusy(text, (watch) => call(path, { method: "POST", body, ...watch }));
}
