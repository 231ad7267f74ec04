// A final with a roster and a playoff, with the outputs held against the binary's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { REPOSITORY, gridpress, launch, newFile, newFolder } from "./browser.js";

/** The cells of one of the tables of the ranking, a text for each row. */
function rowsOf(tab, index) {
  return tab.page.$$eval(
    "table.ranking",
    (tables, index) =>
      [...tables[index].tBodies[0].rows].map((row) => [...row.cells].map((cell) => cell.textContent).join()),
    index,
  );
}

test("a final goes from its roster to its playoff", async (context) => {
  const { browser, open } = await launch("chromium");
  context.after(() => browser.close());
  const tab = await open();
  await tab.click("Final on paper", ".columns button");
  await tab.click("Contest", ".sidebar button");
  const roster = readFileSync(join(REPOSITORY, "contests", "final", "players.csv"), "utf8");
  await tab.find('[data-field="contest.roster"]');
  const picker = await tab.page.$('[data-field="contest.roster"] input[type="file"]');
  await picker.uploadFile(newFile("entries.csv", `${roster}17,<b>p17</b>,West,\n`));
  await tab.page.waitForFunction(
    () => document.querySelector('[data-field="contest.roster"] input').value === "entries.csv",
  );
  await tab.click("Playoff", ".sidebar button");
  await tab.field("seconds_per_point", "1");
  await tab.settled();

  await tab.click("Hand out");
  await tab.click("Build all files");
  const secret = unzipSync(await tab.download("All secret files"));
  assert.match(Buffer.from(secret["welcome/marking.csv"]).toString(), /^17,<b>p17<\/b>,,/m);

  await tab.click("Results");
  await tab.click("", 'input[aria-label="results/playoff.csv"]');
  await tab.find(".work", "still to be played");
  assert.deepEqual(await rowsOf(tab, 1), ["1,p13,352,0:00,", "2,p9,350,0:02,", "3,p10,308,0:44,", "4,p7,305,0:47,"]);

  // p10 stands down, so that p4 moves up past the guest.
  await tab.upload("Add results", newFile("5.csv", "number,finished\n4,1\n9,2\n13,3\n7,4\n"));
  await tab.click("does not play");
  await tab.find(".work", "Ranked 17 players in 5 rounds");
  const ranking = (await rowsOf(tab, 0)).map((row) => row.split(",", 3).join());
  assert.deepEqual(ranking.slice(0, 6), [
    "1,p4,245",
    "2,p9,350",
    "3,p13,352",
    "4,p7,305",
    "5,p10,308",
    "guest,p16,254",
  ]);
  assert.equal(ranking.at(-1), "16,<b>p17</b>,0");
  assert.equal((await rowsOf(tab, 2))[0], "1,North,1002,75");
  const judge = await tab.download("judge-playoff.pdf", ".downloads button");

  const folder = newFolder(await tab.saved());
  const results = ["welcome", "numbers", "sprint", "teams", "5"].map((name) => join(folder, "results", `${name}.csv`));
  gridpress("build", folder);
  gridpress("score", folder, ...results, "--out", join(folder, "standings"));
  assert.ok(readFileSync(join(folder, "standings", "judge-playoff.pdf")).equals(judge));
  assert.ok(
    readFileSync(join(folder, "out", "private", "welcome", "print-shop.pdf")).equals(secret["welcome/print-shop.pdf"]),
  );
  assert.deepEqual(tab.faults, []);
});
