// An erratum, results from a workbook, and the archive, held against the binary's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { strToU8, unzipSync, zipSync } from "fflate";
import { gridpress, launch, newFile, newFolder } from "./browser.js";

const contest = (row) => `[contest]
title = "Cup <img src=x onerror=alert(1)>"
revision = ${row}

[[puzzle]]
type = "shikaku"
points = 7
grid = """
4 . . 2
. . . 2
. 4 . .
"""
key = { method = "blocks", rows = [${row}] }
`;

/** An .ods file whose sheets have only text cells. */
function workbook(sheets) {
  const cell = (text) => `<table:table-cell office:string-value="${text}"/>`;
  const row = (cells) => `<table:table-row>${cells.map(cell).join("")}</table:table-row>`;
  const table = ([name, rows]) => `<table:table table:name="${name}">${rows.map(row).join("")}</table:table>`;
  return zipSync({
    mimetype: strToU8("application/vnd.oasis.opendocument.spreadsheet"),
    "META-INF/manifest.xml": strToU8("<manifest:manifest/>"),
    "content.xml": strToU8(`<office:document>${Object.entries(sheets).map(table).join("")}</office:document>`),
  });
}

async function lockAndGetCode(tab, button) {
  await tab.click("Hand out");
  await tab.click(button, ".work button");
  await tab.find(".audience.secret");
  const secret = unzipSync(await tab.download("All secret files"));
  return { secret, code: JSON.parse(Buffer.from(secret["answer-key.json"]))[0].code };
}

test("from an erratum to the archive", async (context) => {
  const { browser, open } = await launch("chromium");
  context.after(() => browser.close());
  const tab = await open();
  await tab.upload("Open a zip", newFile("cup.zip", zipSync({ "contest.toml": strToU8(contest(1)) })));
  const earlier = await lockAndGetCode(tab, "Lock");
  await tab.click("Files", ".sidebar button");
  await tab.upload("Add files", newFile("contest.toml", contest(3)));
  await tab.find(".cm-content", "revision = 3");
  const { secret, code } = await lockAndGetCode(tab, "Lock again");
  assert.notEqual(code, earlier.code);
  await tab.find(".audience.public", "erratum.pdf");

  const rows = [
    ["player", "1"],
    ["p1", code],
    ["p2@example.org", earlier.code],
  ];
  await tab.click("Results", ".sidebar button");
  await tab.upload("Add results", newFile("form.ods", workbook({ Form: rows, Copy: rows })));
  await tab.click("Leave out the sheet Copy");
  await tab.find(".place", "results/form.ods [Form]:3");
  await tab.click("It is wrong now");
  await tab.find(".work", "Ranked 2 players");
  await tab.click("Download the archive");
  await tab.find(".messages", "nothing tells that the contest is over");
  await tab.click("is over", "label");
  const site = unzipSync(await tab.download("Download the archive"));

  const folder = newFolder(await tab.saved());
  gridpress("build", folder);
  assert.ok(readFileSync(join(folder, "out", "private", "erratum-open.pdf")).equals(secret["erratum-open.pdf"]));
  gridpress("archive", folder, join(folder, "results", "form.ods"), "--over");
  for (const [name, bytes] of Object.entries(site)) {
    assert.ok(readFileSync(join(folder, "out", "archive", name)).equals(bytes), name);
  }
  assert.deepEqual(tab.faults, []);

  const page = await browser.newPage();
  await page.setViewport({ width: 360, height: 700 });
  await page.goto(pathToFileURL(join(newFolder(site), "index.html")).href);
  const seen = await page.evaluate(() => ({
    title: document.querySelector("h1").textContent,
    players: [...document.querySelectorAll("td bdi")].map((name) => name.textContent),
    hasPicture: document.querySelector("article img").naturalWidth > 0,
    fits: document.documentElement.scrollWidth <= innerWidth,
  }));
  const title = "Cup <img src=x onerror=alert(1)>";
  assert.deepEqual(seen, { title, players: ["p1", "p2@…"], hasPicture: true, fits: true });
});
