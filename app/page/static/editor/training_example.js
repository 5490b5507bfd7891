// Saving the corrected Leitsatz as a training example.

import { Problem, call, json, posting, terms } from "../common/api.js";
import { ask } from "../common/dialogs.js";
import { SECTIONS, VOICES } from "../common/labels.js";
import { reporting, toast } from "../common/notices.js";
import { withOpenings } from "../reading/outline.js";

export async function saveExample(parsed, edits, citation) {
  if (!terms.takes_examples) throw new Problem("admin_disabled");
  const leitsatz = edits.written("principle").map((principle) => principle.text);
  if (!leitsatz.length) throw new Problem("no_leitsatz");
  await ask({
    title: "Als Trainingsbeispiel speichern",
    text:
      "Der volle Text der Entscheidung und die Leitsätze in Ihrer Fassung bleiben auf dem Server, " +
      "bis ein Administrator sie löscht. Das nächste Training lernt daraus. Ein früheres Beispiel " +
      "zu derselben Entscheidung wird ersetzt.",
    confirm: "Speichern",
  });
  const receipt = await json(
    "admin/examples",
    posting({ text: asText(parsed, citation), leitsatz }),
  );
  const [refusal] = receipt.skipped;
  if (refusal) throw new Problem(refusal.code, refusal.detail);
  if (receipt.updated) return toast("Trainingsbeispiel ersetzt.");
  toast(
    "Trainingsbeispiel gespeichert.",
    reporting(async () => {
      await call(`admin/examples/${receipt.stored[0].id}`, { method: "DELETE" });
      toast("Trainingsbeispiel gelöscht.");
    }),
  );
}

const standsAlone = (label) => /^\w+$/.test(label); // a bare "II" before a sentence would be a word

/** The ruling as plain text that the server reads back into the same paragraphs. */
export function asText({ paragraphs }, citation) {
  const dissent = paragraphs.findIndex(({ sentences }) => sentences[0].voice === "dissent");
  const lines = withOpenings(paragraphs).flatMap((paragraph, place) => [
    paragraph.opensSection && SECTIONS[paragraph.section],
    place === dissent && VOICES.dissent,
    paragraph.labels.filter(standsAlone).join(" "),
    paragraph.opensNumber && `Randnummer ${paragraph.margin_number}`,
    [
      ...paragraph.labels.filter((label) => !standsAlone(label)),
      ...paragraph.sentences.map(({ text }) => text),
    ].join(" "),
  ]);
  return [citation, ...lines].filter(Boolean).join("\n\n");
}
