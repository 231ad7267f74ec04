// A contest from nothing to its ranking, with the outputs held against the binary's.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { gridpress, launch, newFile, newFolder } from "./browser.js";

const HOSTILE_TITLE = "Cup <img src=x onerror=alert(1)>";
const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60"><circle cx="45" cy="30" r="25" fill="none" stroke="#000"/></svg>';

async function setPuzzles(tab) {
  await tab.type('input[name="url"]', "https://puzz.link/p?shikaku/4/3/4h2i2g4h");
  await tab.page.keyboard.press("Enter");
  await tab.find('.verdict[data-status="unique"]');
  await tab.field("points", "10");

  await tab.click("Add a puzzle");
  await tab.type('.card input[type="search"]', "sudoku");
  await tab.type('input[name="rows"]', "4");
  await tab.type('input[name="columns"]', "4");
  await tab.find('[data-type="sudoku"] img');
  await tab.click("", '[data-type="sudoku"]');
  await tab.find('.verdict[data-status="multiple"]');
  await tab.find(".solution figcaption", "Two solutions");
  await tab.page.select('select[name="rule"]', "thermo");
  await tab.click("", '[data-tool="thermos"]');
  await tab.onBoard([
    [1, 1],
    [1, 4],
  ]);
  await tab.find(".entries", "r1c1 r1c2 r1c3 r1c4");
  await tab.click("", '[data-tool="grid"]');
  for (const [cell, digit] of [
    [[2, 1], "4"],
    [[3, 2], "4"],
    [[2, 3], "1"],
    [[4, 1], "2"],
  ]) {
    await tab.onBoard([cell], digit);
  }
  await tab.find('.verdict[data-status="unique"]');
  await tab.field("points", "20");
  await tab.click("", '[data-tool="key.columns"]');
  await tab.find('.verdict[data-status="unique"]');
  await tab.onBoard([[1, 2]]);
  await tab.find(".verdict code", "2341");

  await tab.click("Add a puzzle");
  await tab.upload("Choose a file", newFile("ring.svg", PICTURE));
  await tab.field("rules", "Count the rings.");
  await tab.field("key.code", "ONE");
  await tab.field("key.text", "Enter the number as a word.");
  await tab.field("points", "5");
  await tab.find(".verdict code", "ONE");
}

function assertSameFiles(downloaded, folder, encrypted = []) {
  assert.deepEqual(Object.keys(downloaded).sort(), readdirSync(folder).sort());
  for (const [name, bytes] of Object.entries(downloaded)) {
    assert.equal(readFileSync(join(folder, name)).equals(bytes), !encrypted.includes(name), name);
  }
}

for (const name of ["chromium", "firefox"]) {
  test(`a contest from nothing to its ranking in ${name}`, async (context) => {
    const { browser, open } = await launch(name);
    context.after(() => browser.close());
    const tab = await open();
    await tab.click("New contest");
    await setPuzzles(tab);
    await tab.click("Contest", ".sidebar button");
    await tab.field("contest.title", HOSTILE_TITLE);
    await tab.find(".top h1", HOSTILE_TITLE);
    await tab.find('.pages[data-state="good"]', "3 puzzles, 2 proved unique");
    await tab.find(".viewer-page:not(.stale) img[src]");

    await tab.click("Hand out");
    await tab.click("Lock", ".work button");
    await tab.find(".audience.secret");
    const shared = unzipSync(await tab.download("All public files"));
    const secret = unzipSync(await tab.download("All secret files"));
    assert.deepEqual(Object.keys(shared), ["instructions.pdf", "contest.pdf"]);
    assert.match(Buffer.from(shared["contest.pdf"]).toString("latin1"), /\/Encrypt/);

    const codes = JSON.parse(Buffer.from(secret["answer-key.json"])).map(({ code }) => code);
    const rows = [
      ["p1 north", ...codes],
      ["north p1", codes[0], "", ""],
      ["p3", "wrong", codes[1], ""],
    ];
    const table = ["player,1,2,3", ...rows.map((row) => row.map((cell) => `"${cell}"`).join())].join("\r\n");
    await tab.click("Results", ".sidebar button");
    await tab.upload("Add results", newFile("form.csv", table));
    await tab.click("They are two");
    await tab.find(".work", "Ranked 3 players");
    const ranking = await tab.page.$$eval(".ranking tbody tr", (rows) =>
      rows.map((row) =>
        [...row.cells]
          .slice(0, 3)
          .map((cell) => cell.textContent)
          .join(),
      ),
    );
    assert.deepEqual(ranking, ["1,p1 north,35", "2,p3,18", "3,north p1,10"]);
    const results = {};
    for (const name of ["ranking.csv", "ranking.pdf", "answers.csv"]) {
      results[name] = await tab.download(name, ".downloads button");
    }

    const folder = newFolder(await tab.saved());
    const text = readFileSync(join(folder, "contest.toml"), "utf8");
    assert.match(text, /^penalty = 2 +# points off for a wrong code$/m);
    assert.match(text, /^different = \[\["p1 north", "north p1"\]\]$/m);
    gridpress("build", folder);
    gridpress("score", folder, join(folder, "results", "form.csv"), "--out", join(folder, "ranking"));
    // Encryption draws its own chance.
    assertSameFiles(shared, join(folder, "out", "public"), ["contest.pdf"]);
    assertSameFiles(secret, join(folder, "out", "private"));
    assertSameFiles(results, join(folder, "ranking"));
    assert.equal(await tab.page.$("#app img[src=x]"), null);
    assert.deepEqual(tab.faults, []);
  });
}

test("the samples give the same files as on the command line", async (context) => {
  const { browser, open } = await launch("chromium");
  context.after(() => browser.close());
  for (const sample of ["Qualifier", "Grand Prix round", "Final on paper"]) {
    const tab = await open();
    await tab.click(sample, ".columns button");
    await tab.click("Hand out");
    await tab.click("Build all files");
    const secret = unzipSync(await tab.download("All secret files"));
    const folder = newFolder(await tab.saved());
    gridpress("build", folder);
    for (const [name, bytes] of Object.entries(secret)) {
      assert.ok(readFileSync(join(folder, "out", "private", name)).equals(bytes), `${sample}: ${name}`);
    }
    assert.deepEqual(tab.faults, []);
    await tab.page.close();
  }
});
