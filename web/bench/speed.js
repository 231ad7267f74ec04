// The figures of the browser app in Chromium, beside those of an optimised binary on one core.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { BINARY, FILE, gridpress, launch, newFolder } from "../tests/browser.js";

const RUNS = 5;
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const report = (what, times) =>
  console.log(`${what}: median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`);

/** Runs in the page: the time from an event to the moment when `selector` matches, once it has ceased to. */
function timeFrom(event, selector) {
  window.timed = new Promise((resolve) => {
    const watch = ({ timeStamp }) => {
      let hasGone = !document.querySelector(selector);
      const observer = new MutationObserver(() => {
        const isThere = document.querySelector(selector) !== null;
        if (hasGone && isThere) {
          observer.disconnect();
          resolve(performance.now() - timeStamp);
        }
        hasGone ||= !isThere;
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    };
    window.addEventListener(event, watch, { once: true, capture: true });
  });
}

async function timed(tab, event, selector, act) {
  await tab.page.evaluate(timeFrom, event, selector);
  await act();
  return tab.page.evaluate(() => window.timed);
}

console.log(`the file: ${(statSync(FILE).size / 1e6).toFixed(2)} MB`);
const ready = [];
for (let run = 0; run < RUNS; run++) {
  const { browser, open } = await launch("chromium");
  const tab = await open();
  await tab.find("button", "New contest");
  ready.push(await tab.page.evaluate(() => performance.now()));
  await browser.close();
}
report("ready, in a fresh browser", ready);

const { browser, open } = await launch("chromium");
const tab = await open();
await tab.click("Qualifier");
await tab.settled();
const verdicts = [];
for (const entry of await tab.page.$$(".entry.puzzle")) {
  await entry.click();
  await tab.find(".verdict[data-status]");
  // The first clue is erased and put back. A puzzle of regions alone has a cell cut off instead.
  const cell = await tab.page.evaluate(() => document.querySelector("[data-tool][aria-pressed=true]").dataset.tool);
  const change = () =>
    cell === "regions"
      ? tab.onBoard([[1, 1]])
      : cell === "outside"
        ? tab.onBoard([[1, 0]], "1")
        : tab.onBoard([[2, 2]], "1");
  const before = await tab.page.$eval(".top button:nth-of-type(2)", (undo) => undo.disabled);
  const time = await Promise.race([
    timed(tab, cell === "regions" ? "pointerup" : "keydown", ".verdict[data-status]", change),
    new Promise((resolve) => setTimeout(resolve, 3000)),
  ]);
  if (before && time) {
    verdicts.push(time);
    await tab.settled();
    verdicts.push(await timed(tab, "click", ".verdict[data-status]", () => tab.click("Undo")));
  }
  await tab.settled();
}
report(`a changed clue's verdict, ${verdicts.length} changes`, verdicts);

const folder = newFolder();
gridpress("new", folder, "--from", "qualifier");
await tab.click("Hand out");
const [inBrowser, native] = [[], []];
for (let run = 0; run <= RUNS; run++) {
  inBrowser.push(await timed(tab, "click", ".audience", () => tab.click("Build all files")));
  await tab.settled();
  const start = performance.now();
  execFileSync(BINARY, ["build", folder], { stdio: "pipe", env: { ...process.env, RAYON_NUM_THREADS: "1" } });
  native.push(performance.now() - start);
}
console.log(`the first build in the browser: ${inBrowser.shift().toFixed(0)} ms`);
report("a whole build in the browser", inBrowser);
report("a whole build on one native core", native.slice(1));
await browser.close();
