// Which view is shown, and where handed-in files go.

import { Problem, loadTerms } from "./common/api.js";
import { setUpClipboard } from "./editor/clipboard.js";
import { Desk } from "./editor/desk.js";
import { byId, markCurrent } from "./common/dom.js";
import { Job, submitJob } from "./job/job.js";
import { clearError, clearToast, reporting, toast } from "./common/notices.js";
import { setUpOutline } from "./reading/outline.js";
import { chosenMethod, setUpStart, showTerms } from "./start/start.js";

const MANY_RULINGS = /\.(zip|jsonl|ndjson|gz)$/i;
const JOB_ADDRESS = /^#stapel\/([\w-]+)$/;

let desk = null;
let job = null;
let view = "start";
let jobScroll = 0;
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
  if (files.length === 1 && !MANY_RULINGS.test(files[0].name ?? "")) {
    try {
      return await openRuling(files[0], chosenMethod());
    } catch (error) {
      if (error.code !== "several_rulings") throw error;
    }
  }
  followJob(await submitJob(files, chosenMethod()), files);
  go(`#stapel/${job.id}`);
}

async function openRuling(file, method) {
  await desk?.confirmDiscarding();
  desk = await Desk.open(file, method);
  go("#entscheidung");
  byId("desk-title").focus();
}

function followJob(id, files) {
  job?.stop();
  jobScroll = 0;
  const gone = (message) => {
    job.stop();
    job = null;
    if (view === "job") history.replaceState(null, "", "#");
    route();
    if (message) toast(message);
  };
  job = new Job(id, files, { open: reporting(openRuling), gone });
}

function go(address) {
  if (location.hash !== address) history.pushState(null, "", address);
  route();
}

function route() {
  const jobId = location.hash.match(JOB_ADDRESS)?.[1];
  if (jobId && jobId !== job?.id) followJob(jobId, []);
  const atDesk = desk && ["#entscheidung", "#vergleich"].includes(location.hash);
  const before = view;
  if (before === "job") jobScroll = scrollY;
  view = jobId ? "job" : atDesk ? "desk" : "start";
  for (const name of ["start", "desk", "job"]) {
    byId(name).hidden = name !== view;
    markCurrent(byId(`to-${name}`), name === view);
  }
  byId("to-desk").hidden = !desk;
  byId("to-job").hidden = !job;
  byId("to-start").hidden = !desk && !job;
  if (job) byId("to-job").href = `#stapel/${job.id}`;
  if (atDesk) desk.show(location.hash === "#vergleich");
  clearError();
  clearToast();
  if (view === before) return;
  scrollTo(0, view === "job" ? jobScroll : 0);
  byId(`${view}-title`).focus({ preventScroll: true });
}

history.scrollRestoration = "manual";
setUpClipboard();
setUpOutline();
setUpStart(reporting(take));
addEventListener("hashchange", route);
addEventListener("beforeunload", (event) => desk?.atRisk && event.preventDefault());
reporting(async () => {
  await ready();
  route();
})();
