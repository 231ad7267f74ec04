// The page of `watch --serve`, which has the same viewer as the app.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { BINARY, gridpress, launch, newFolder } from "./browser.js";

test("the pages follow a save, can be searched, and never look current when they are not", async (context) => {
  const folder = newFolder();
  const file = join(folder, "contest.toml");
  const save = (old, now) => writeFileSync(file, readFileSync(file, "utf8").replace(old, now));
  gridpress("new", folder, "--from", "sudoku");
  const watch = spawn(BINARY, ["watch", folder, "--serve"]);
  const { browser, open } = await launch("chromium");
  context.after(() => (watch.kill(), browser.close()));
  const address = await new Promise((resolve) =>
    createInterface(watch.stderr).on("line", (line) => line.includes("http://") && resolve(line.split(" ").at(-1))),
  );
  const tab = await open(address);
  const scroll = () => tab.page.$eval(".viewer-pages", (list) => list.scrollTop);
  const shownPage = (number) =>
    tab.page.waitForFunction((number) => document.querySelector("input[type=number]").value === number, {}, number);
  await tab.find(".viewer-page:not(.stale) img[src]");

  await tab.type("input[type=search]", "thermometer");
  await tab.find("mark.current");
  assert.ok((await scroll()) > 0);
  await tab.page.$eval(
    'select[aria-label^="Go to"]',
    (select) => ((select.selectedIndex = 1), select.dispatchEvent(new Event("change"))),
  );
  await shownPage("1");
  await tab.type("input[type=number]", "3");
  const place = await scroll();
  const third = await (await tab.find(".viewer-page:nth-child(3) img[src]")).evaluate((image) => image.src);

  await tab.page.evaluate(() =>
    new MutationObserver(() => (window.seen += document.getElementById("status").textContent)).observe(
      document.getElementById("status"),
      { childList: true },
    ),
  );
  save("Sudoku Round", "Sudoku Evening");
  await tab.find(`.viewer-page:nth-child(3):not(.stale) img:not([src="${third}"])`);
  assert.match(await tab.page.evaluate(() => window.seen), /Building….*Built/);
  assert.equal(await scroll(), place);

  save(/grid = '''\n(.*\n){5}/, (grid) => grid.replace(/\d/g, "."));
  await tab.find("#messages .error", "second solution");
  await tab.find("#messages .error img");
  assert.equal(await tab.page.$(".viewer-page:not(.stale)"), null);
  assert.equal(await scroll(), place);
  assert.deepEqual(tab.faults, []);

  watch.kill();
  await tab.find("#status", "gridpress has stopped");
});
