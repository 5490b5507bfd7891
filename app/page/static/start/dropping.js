// Files and folders that are dropped anywhere on the page.

const IGNORED = /^(\.|~\$|thumbs\.db$|desktop\.ini$|__macosx$)|(_files|-Dateien)$/i;

/** `take` gets a promise of the files. */
export function setUpDropping(take) {
  const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
  const highlight = (on) => document.body.classList.toggle("dragging", on);
  addEventListener("dragover", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    highlight(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || highlight(false));
  addEventListener("drop", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    highlight(false);
    if (document.querySelector("dialog[open]")) return;
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const found = items.map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? filesIn(entry) : item.getAsFile();
    });
    take(Promise.all(found).then((files) => files.flat()));
  });
}

async function filesIn(folder) {
  const reader = folder.createReader();
  const entries = [];
  // A reader hands out a hundred entries at a time.
  for (let more; (more = await new Promise(reader.readEntries.bind(reader))).length;)
    entries.push(...more);
  const wanted = entries
    .filter(({ name }) => !IGNORED.test(name))
    .sort((a, b) => a.name.localeCompare(b.name));
  const found = await Promise.all(
    wanted.map(async (entry) => {
      if (entry.isDirectory) return filesIn(entry);
      return new File([await new Promise(entry.file.bind(entry))], entry.fullPath.slice(1));
    }),
  );
  return found.flat();
}
