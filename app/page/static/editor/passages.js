// A passage is a text with sources. Its role is principle, alternative, subject, result or reason.

import { foreignOrigin } from "../common/sources.js";
import { partsOf, sourcesOf, textOf } from "./principle_parts.js";

let lastId = 0;

/** Those of a /summarize answer or of a collection's item, with their full sources. */
export function passagesOf(summary, sources) {
  const { principles, alternatives, digest, warnings, edited_parts: editedParts = [] } = summary;
  // Without this warning, a method draws on a reported view only where the court adopts it.
  const unvetted = warnings.some(({ code }) => code === "not_the_courts_view");
  const passage = (role, edited) => (given) => {
    const doubted = role === "principle" && (unvetted || given.edited);
    const own = given.sources.map(({ sentence }) => {
      const foreign = doubted && foreignOrigin(sources[sentence]);
      const vouched = Boolean(foreign && given.vouched);
      return { ...sources[sentence], foreign: !vouched && foreign, vouched, flags: given.flags };
    });
    const parts = partsOf(given.text, own);
    const machine = !(edited || given.edited) && { ...given, key: keyOf(parts) };
    return withParts({ role, machine }, parts);
  };
  const inDigest = (part, role = part) =>
    [digest[part] ?? []].flat().map(passage(role, editedParts.includes(part)));
  const isNew = ({ text }) => !principles.some((principle) => principle.text === text);
  return [
    ...principles.map(passage("principle")),
    ...alternatives.filter(isNew).map(passage("alternative")),
    ...inDigest("subject"),
    ...inDigest("result"),
    ...inDigest("reasons", "reason"),
  ];
}

/** Whether a passage is edited follows from what it is now, not from what was done to it. */
export function withParts({ id = ++lastId, role, machine }, parts) {
  const sources = sourcesOf(parts);
  const edited = !machine || machine.key !== keyOf(parts);
  return {
    id,
    role,
    machine,
    parts,
    sources,
    edited,
    text: textOf(parts),
    flags: [...new Set(sources.flatMap((source) => source.flags ?? []))],
    confidence: edited ? null : machine.confidence,
    vouched: sources.some((s) => s.vouched) && !sources.some((s) => s.foreign),
  };
}

function keyOf(parts) {
  return JSON.stringify([textOf(parts), sourcesOf(parts).map((s) => [s.sentence, s.vouched])]);
}

/** The edits in the shape of an answer, as the server takes it for storing and for the DOCX. */
export function asAnswer(edits) {
  const { ruling, title, keywords } = edits.version;
  const { court, kind, date, docket } = ruling;
  const brief = (role) => edits.written(role).map(({ text, sources }) => ({ text, sources }));
  const [[subject = null], [result = null]] = [brief("subject"), brief("result")];
  return {
    principles: edits.written("principle").map(({ text, sources, flags, edited, vouched }) => ({
      text,
      sources,
      flags,
      edited,
      vouched,
    })),
    digest: { title, keywords, subject, result, reasons: brief("reason") },
    ruling: { court, kind, date, docket },
  };
}
