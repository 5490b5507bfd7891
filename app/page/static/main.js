// Which view is shown, and where handed-in files go.

import { addressOf, placeAt } from "./collection/addresses.js";
import { Collection } from "./collection/collection.js";
import { Row } from "./collection/row.js";
import { addFiles, startCollection } from "./collection/upload.js";
import { Problem, loadTerms } from "./common/api.js";
import { byId, markCurrent } from "./common/dom.js";
import { clearError, clearToast, reporting, showError, toast } from "./common/notices.js";
import { setUpClipboard } from "./editor/clipboard.js";
import { Desk } from "./editor/desk.js";
import { setUpOutline } from "./reading/outline.js";
import { chosenMethod, setUpStart, showCollections, showTerms } from "./start/start.js";

const MANY_RULINGS = /\.(zip|jsonl|ndjson|gz|csv)$/i;
const AT_DESK = ["#entscheidung", "#vergleich"];

let desk = null; // a `Desk` for a file, or a `Row` of a collection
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
      await desk?.confirmDiscarding();
      replaceDesk(await Desk.open(files[0], chosenMethod()));
      await go("#entscheidung");
      return byId("desk-title").focus();
    } catch (error) {
      if (error.sendTo !== "/jobs") throw error;
    }
  }
  await go(addressOf(await startCollection(files, chosenMethod())));
}

function replaceDesk(next) {
  if (desk instanceof Row) desk.close();
  desk = next;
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
    if (!(await openDeskFor(place, address))) return;
  } catch (error) {
    // An address that cannot be opened leads back to where one was, or else to the list.
    const back = view ? shownAddress : addressOf(place.collection);
    history.replaceState(null, "", back);
    if (view !== "desk") await route();
    return showError(error);
  }
  const atDesk = place?.ruling || (desk instanceof Desk && AT_DESK.includes(address));
  const [before, rowBefore] = [view, placeAt(shownAddress)?.ruling];
  view = atDesk ? "desk" : place ? "collection" : "start";
  shownAddress = address;
  if (place && place.collection !== collection?.id) follow(place.collection);
  showView();
  if (atDesk) desk.show(address === "#vergleich");
  if (view === "start") showCollections();
  if (view === "collection") await collection.show(place.query);
  if (view === before && place?.ruling === rowBefore) return;
  scrollTo(0, view === "collection" ? listScroll : 0);
  const hit = view === "collection" && byId("hits").querySelector(`[data-ruling="${rowBefore}"]`);
  (hit || byId(`${view}-title`)).focus({ preventScroll: !hit });
}

/** A row is open only at its address. False if another address has been asked for meanwhile. */
async function openDeskFor(place, address) {
  const isOpen =
    desk instanceof Row && desk.collection === place?.collection && desk.id === place.ruling;
  if (isOpen || !(desk instanceof Row || place?.ruling)) return true;
  await desk?.confirmDiscarding();
  const fetched = place?.ruling && (await Row.fetch(place));
  if (location.hash !== address) return false;
  replaceDesk(null);
  if (fetched) desk = new Row(fetched);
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
  for (const name of ["start", "desk", "collection"]) {
    byId(name).hidden = name !== view;
    markCurrent(byId(`to-${name}`), name === view);
  }
  byId("row-bar").hidden = !(desk instanceof Row);
  byId("to-desk").hidden = !(desk instanceof Desk);
  byId("to-collection").hidden = !collection || desk instanceof Row;
  byId("to-start").hidden = !desk && !collection;
  if (collection) byId("to-collection").href = addressOf(collection.id, collection.search.query);
}

history.scrollRestoration = "manual";
setUpClipboard();
setUpOutline();
setUpStart(take);
addEventListener("hashchange", reporting(route));
addEventListener("beforeunload", (event) => desk?.atRisk && event.preventDefault());
reporting(async () => {
  await ready();
  await route();
})();
