// Which view is shown, and where handed-in files go.

import { addressOf, placeAt } from "./collection/addresses.js";
import { Collection } from "./collection/collection.js";
import { KeptRuling } from "./collection/kept_ruling.js";
import { addFiles, startCollection } from "./collection/upload.js";
import { Problem, loadTerms } from "./common/api.js";
import { byId, markCurrent } from "./common/dom.js";
import { clearError, clearToast, reporting, showError, toast } from "./common/notices.js";
import { setUpClipboard } from "./editor/clipboard.js";
import { OpenRuling } from "./editor/open_ruling.js";
import { setUpOutline } from "./reading/outline.js";
import { chosenMethod, setUpStart, showCollections, showTerms } from "./start/start.js";

const MANY_RULINGS = /\.(zip|jsonl|ndjson|gz|csv)$/i;
const IN_EDITOR = ["#entscheidung", "#vergleich"];

let opened = null; // an `OpenRuling` for a file, or a `KeptRuling` of a collection
let collection = null;
let view = null;
let shownAddress = "#";
let listScroll = 0;
let loading = null;

/** Tried again with the next input, if the server was out of reach. */
function ready() {
  return (loading ??= loadTerms().then(showTerms, (error) => {
    loading = null;
    throw error;
  }));
}

async function take(pending) {
  const [files] = await Promise.all([pending, ready()]);
  if (!files.length) throw new Problem("empty");
  if (view === "collection") {
    await addFiles(collection.id, files, chosenMethod());
    return collection.follow();
  }
  if (files.length === 1 && !MANY_RULINGS.test(files[0].name ?? "")) {
    try {
      await opened?.confirmDiscarding();
      replaceOpened(await OpenRuling.open(files[0], chosenMethod()));
      await go("#entscheidung");
      return byId("editor-title").focus();
    } catch (error) {
      if (error.sendTo !== "/jobs") throw error;
    }
  }
  await go(addressOf(await startCollection(files, chosenMethod())));
}

function replaceOpened(next) {
  if (opened instanceof KeptRuling) opened.close();
  opened = next;
}

async function go(address) {
  if (location.hash !== address) history.pushState(null, "", address);
  await route();
}

async function route() {
  const address = location.hash;
  const place = placeAt(address);
  if (view === "collection") listScroll = scrollY;
  collection?.stop();
  clearError();
  clearToast();
  try {
    if (!(await openRulingAt(place, address))) return;
  } catch (error) {
    // An address that cannot be opened leads back to where one was, or else to the list.
    const back = view ? shownAddress : addressOf(place.collection);
    history.replaceState(null, "", back);
    if (view !== "editor") await route();
    return showError(error);
  }
  const inEditor = place?.ruling || (opened instanceof OpenRuling && IN_EDITOR.includes(address));
  const [before, rowBefore] = [view, placeAt(shownAddress)?.ruling];
  view = inEditor ? "editor" : place ? "collection" : "start";
  shownAddress = address;
  if (place && place.collection !== collection?.id) follow(place.collection);
  showView();
  if (inEditor) opened.show(address === "#vergleich");
  if (view === "start") showCollections();
  if (view === "collection") await collection.show(place.query);
  if (view === before && place?.ruling === rowBefore) return;
  scrollTo(0, view === "collection" ? listScroll : 0);
  const hit = view === "collection" && byId("hits").querySelector(`[data-ruling="${rowBefore}"]`);
  (hit || byId(`${view}-title`)).focus({ preventScroll: !hit });
}

/** A row is open only at its address. False if another address has been asked for meanwhile. */
async function openRulingAt(place, address) {
  const isOpen =
    opened instanceof KeptRuling &&
    opened.collection === place?.collection &&
    opened.id === place.ruling;
  if (isOpen || !(opened instanceof KeptRuling || place?.ruling)) return true;
  await opened?.confirmDiscarding();
  const fetched = place?.ruling && (await KeptRuling.fetch(place));
  if (location.hash !== address) return false;
  replaceOpened(null);
  if (fetched) opened = new KeptRuling(fetched);
  return true;
}

function follow(id) {
  listScroll = 0;
  const gone = async (message) => {
    collection.stop();
    collection = null;
    history.replaceState(null, "", "#");
    await route();
    if (message) toast(message);
    else showError(new Problem("collection_not_found"));
  };
  collection = new Collection(id, { method: chosenMethod, gone });
}

function showView() {
  for (const name of ["start", "editor", "collection"]) {
    byId(name).hidden = name !== view;
    markCurrent(byId(`to-${name}`), name === view);
  }
  byId("row-bar").hidden = !(opened instanceof KeptRuling);
  byId("to-editor").hidden = !(opened instanceof OpenRuling);
  byId("to-collection").hidden = !collection || opened instanceof KeptRuling;
  byId("to-start").hidden = !opened && !collection;
  if (collection) byId("to-collection").href = addressOf(collection.id, collection.search.query);
}

history.scrollRestoration = "manual";
setUpClipboard();
setUpOutline();
setUpStart(take);
addEventListener("hashchange", reporting(route));
addEventListener("beforeunload", (event) => opened?.atRisk && event.preventDefault());
reporting(async () => {
  await ready();
  await route();
})();
