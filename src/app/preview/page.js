// The page of `watch --serve`: asks for each new build, and hands its documents to the viewer.
import { ENGLISH, Viewer, element } from "./viewer.js";

/**
 * @typedef {{ severity: string, text: string, place?: string, hint?: string, picture?: string }} Message
 * @typedef {{ summary: string, messages: Message[], documents: import("./viewer.js").Paper[] }} Outcome
 * @typedef {{ version: number, is_building: boolean, outcome: Outcome | null }} State
 */

/** The server answers sooner than this even if it has no news. */
const SILENCE_MS = 10_000;

/** @type {Outcome} */
let outcome = { summary: "", messages: [], documents: [] };

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} name */
const placeOf = (name) => outcome.documents.findIndex((paper) => paper.name === name);

/** @param {string} address */
async function load(address) {
  const response = await fetch(address, { signal: AbortSignal.timeout(SILENCE_MS) });
  if (!response.ok) {
    throw new Error(response.statusText);
  }
  return response;
}

const viewer = new Viewer(byId("pages"), ENGLISH, {
  page: async (name, page) => (await load(`page/${placeOf(name)}/${page}`)).text(),
  lines: async (name) => (await load(`lines/${placeOf(name)}`)).json(),
});

/** @param {Message} message */
function showMessage({ severity, text, place, hint, picture }) {
  const lines = Object.entries({ text, place, hint }).filter(([, line]) => line);
  /** @type {HTMLElement[]} */
  const parts = lines.map(([className, textContent]) => element("p", { className, textContent }));
  if (picture) {
    parts.push(element("a", { href: picture, target: "_blank" }, [element("img", { src: picture, alt: "The puzzle" })]));
  }
  return element("article", { className: severity }, parts);
}

/**
 * @param {string} textContent
 * @param {"" | "building" | "failed"} className Anything but a good build leaves the pages out of date.
 */
function showStatus(textContent, className) {
  Object.assign(byId("status"), { textContent, className });
  viewer.show(outcome.documents.map((paper) => ({ ...paper, is_current: paper.is_current && !className })));
}

async function follow() {
  for (let version = 0; ; ) {
    /** @type {State} */
    const state = await (await load(`state?${version}`)).json();
    if (state.version === version) {
      continue;
    }
    version = state.version;
    outcome = state.outcome ?? outcome;
    if (state.is_building) {
      showStatus("Building…", "building");
      continue;
    }
    byId("messages").replaceChildren(...outcome.messages.map(showMessage));
    const pages = outcome.documents.length > 0 ? "; these are the pages of the last good one" : "";
    showStatus(outcome.summary || `The build has failed${pages}.`, outcome.summary ? "" : "failed");
  }
}

follow().catch(() => showStatus("gridpress has stopped. Started again, it prints a new address.", "failed"));
