// Files and folders that are dropped anywhere on the page.

const IGNORED = /^(\.|~\$|thumbs\.db$|desktop\.ini$|__macosx$)/i;
const PAGES_FOLDER = /(_files|-Dateien)$/i;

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
    const dropped = items.map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? entry : item.getAsFile();
    });
    const found = withoutPagesFolders(dropped).map((it) => (it.isDirectory ? filesIn(it) : it));
    take(Promise.all(found).then((files) => files.flat()));
  });
}

/** A browser saves a page's pictures in a folder beside it. A folder with no such page stays. */
function withoutPagesFolders(entries) {
  const pages = new Set(entries.map(({ name }) => name.match(/^(.*)\.x?html?$/i)?.[1]));
  const belongsToPage = ({ name }) =>
    PAGES_FOLDER.test(name) && pages.has(name.replace(PAGES_FOLDER, ""));
  return entries.filter((entry) => !(entry.isDirectory && belongsToPage(entry)));
}

async function filesIn(folder) {
  const reader = folder.createReader();
  const entries = [];
  // A reader hands out a hundred entries at a time.
  for (let more; (more = await new Promise(reader.readEntries.bind(reader))).length;)
    entries.push(...more);
  const wanted = withoutPagesFolders(entries)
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
