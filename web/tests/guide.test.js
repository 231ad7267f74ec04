// Follows the first guide as a reader would, with the links and the answers that it shows.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { REPOSITORY, launch, newFile } from "./browser.js";

const GUIDE = readFileSync(join(REPOSITORY, "docs", "guides", "first-contest.md"), "utf8");

function blocks(language) {
  return [...GUIDE.matchAll(/^```(\w+)\n(.*?)\n```$/gms)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);
}

/** Gives a label back, once it is known that the guide names it too. */
function named(label) {
  assert.ok(GUIDE.includes(`**${label}**`), `the guide does not name "${label}"`);
  return label;
}

async function addLink(tab, link, title, points) {
  await tab.type('input[name="url"]', link);
  await tab.click(named("Add"), ".link-form button");
  await tab.find("h2", title);
  await tab.find(".verdict", named("One solution, proved"));
  await tab.field("points", points);
  await tab.settled();
}

test("the first guide leads from a link to the ranking", async (context) => {
  const { browser, open } = await launch("chromium");
  context.after(() => browser.close());
  const tab = await open();
  const [masyu, nurikabe] = blocks("link");

  await tab.click(named("New contest"));
  await addLink(tab, masyu, "Masyu", "10");
  await tab.find(".verdict code", "2,22");
  await tab.click(named("Contest"), ".sidebar button");
  await tab.field("contest.title", "Spring Cup");
  await tab.find(".top h1", "Spring Cup");
  await tab.click(named("Hand out"));
  await tab.click(named("Build all files"));
  assert.match((await tab.download("instructions.pdf", ".downloads button")).toString("latin1"), /^%PDF/);

  await tab.click(named("Add a puzzle"));
  await addLink(tab, nurikabe, "Nurikabe", "20");
  await tab.click("Masyu", ".sidebar button");
  await tab.find(".verdict code", "2,22");
  await tab.onBoard([[2, 2]]);
  await tab.click(named("Erase"));
  await tab.find(".verdict", named("Several solutions"));
  await tab.click(named("Undo"));
  await tab.find(".verdict code", "2,22");

  await tab.click(named("Test solving"));
  await tab.click(named("Page for the testers"));
  await tab.find(".downloads button", "test-solving.html");
  await tab.click("Hand out");
  await tab.click(named("Lock"), ".work button");
  await tab.find(".downloads button", "password.txt");

  await tab.click(named("Results"), ".sidebar button");
  await tab.upload(named("Add results"), newFile("answers.csv", blocks("csv")[0]));
  await tab.find(".work", "Ranked 3 players");
  const ranking = await tab.page.$$eval(".ranking tbody tr", (rows) =>
    rows.map((row) => [...row.cells].slice(0, 3).map((cell) => cell.textContent)),
  );
  const table = ranking.map((cells) => `| ${cells.join(" | ")} |\n`).join("");
  assert.equal(ranking.length, 3);
  assert.ok(GUIDE.includes(table), table);
  await tab.click(named("What has no closing time is over"), "label");
  await tab.download(named("Download the archive"));
  assert.deepEqual(tab.faults, []);
});
