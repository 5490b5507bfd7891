// Calls to the server. Addresses are relative, so the page also works under a path prefix.

import { adminToken, apiKey } from "./secrets.js";

export class Problem extends Error {
  constructor(code, detail = "", sendTo = null) {
    super(detail);
    Object.assign(this, { code, detail, sendTo });
  }
}

// What a proxy in front of the server means when it answers with a page of its own.
const CODE_OF_STATUS = { 413: "too_large", 502: "offline", 503: "offline", 504: "timeout" };
const MB = 1_000_000;

/** What the server asks for, takes and keeps, and the `methods` that it serves. */
export const terms = {};

export async function loadTerms() {
  const [own, methods] = await Promise.all([json("page/terms"), json("methods")]);
  Object.assign(terms, own, { methods });
}

export async function json(path, options) {
  return (await call(path, options)).json();
}

export async function blob(path, options) {
  return (await call(path, options)).blob();
}

export const posting = (value) => ({
  method: "POST",
  body: new Blob([JSON.stringify(value)], { type: "application/json" }),
});

export const patching = (value) => ({ ...posting(value), method: "PATCH" });

/** Resolves with a successful response. Asks for the key or token until the server takes it. */
export async function call(path, { method = "GET", ...options } = {}) {
  const secret = path.startsWith("admin/") ? adminToken : apiKey;
  const guarded = method !== "GET" || path.startsWith("collections");
  if (!secret.value && (secret === adminToken || (terms.needs_key && guarded))) await secret.ask();
  for (;;) {
    const sent = secret.value;
    const headers = sent ? { Authorization: `Bearer ${asBytes(sent)}` } : {};
    const send = options.onProgress ? upload : fetch;
    const response = await send(path, { method, headers, ...options }).catch((error) => {
      throw options.signal?.aborted ? options.signal.reason : new Problem("offline", error.message);
    });
    if (response.ok) return response;
    if (response.status !== 401) throw await problemIn(response);
    if (secret.value === sent || !secret.value) {
      await secret.ask(sent && "Der Server hat diese Eingabe abgelehnt. Bitte prüfen Sie sie.");
    }
  }
}

/** A header is bytes, and the server compares those of UTF-8. */
const asBytes = (text) => String.fromCharCode(...new TextEncoder().encode(text));

/** Refuses at once what the server would refuse after a long upload. */
export function requireSize(files, megabytes) {
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  if (bytes > megabytes * MB) throw new Problem("too_large");
}

async function problemIn(response) {
  const body = await response.json().catch(() => null);
  const code = body?.code ?? CODE_OF_STATUS[response.status] ?? "unexpected";
  return new Problem(code, body?.detail ?? `HTTP ${response.status}`, body?.send_to);
}

/** Like `fetch`, which cannot tell how much it has sent. */
function upload(path, { method, headers, body, signal, onProgress }) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open(method, path);
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onload = () => resolve(new Response(request.response, { status: request.status }));
    request.onerror = request.onabort = () => reject(new Error("The upload broke off."));
    signal.addEventListener("abort", () => request.abort());
    request.send(body);
  });
}
