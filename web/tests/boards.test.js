// Boards that are no plain rectangle, and linked boards, from the gallery to their verdict.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "./browser.js";

async function add(tab, type, side) {
  await tab.click("Add a puzzle");
  await tab.type('.card input[type="search"]', type);
  await tab.type('input[name="rows"]', side);
  await tab.type('input[name="columns"]', side);
  await tab.click("", `[data-type="${type}"]`);
  await tab.find('.verdict[data-status="multiple"]');
}

test("a new puzzle on another board can be typed, and a linked board can be a link", async (context) => {
  const { browser, open } = await launch("chromium");
  context.after(() => browser.close());
  const tab = await open();
  await tab.click("New contest");

  await add(tab, "hexagonal-minesweeper", "3");
  await tab.field("grid", " 2 .\n. 2 1\n 1 .");
  await tab.find('.verdict[data-status="unique"]', "110");

  await add(tab, "trid", "3");
  await tab.field("grid", "  1\n 2 .\n. . .");
  await tab.find('.verdict[data-status="unique"]');

  await add(tab, "linked-sudoku", "4");
  await tab.field("board.1.url", "https://puzz.link/p?sudoku/4/4/g2343412214343g1");
  await tab.field("board.2.grid", ".342\n4213\n2431\n312.");
  await tab.find('.verdict[data-status="unique"]');
  await tab.click("Add a board");
  await tab.find('[data-field="board.3.grid"]');
  assert.equal((await tab.contestText()).match(/\[\[puzzle\.board\]\]/g).length, 3);
  assert.deepEqual(tab.faults, []);
});
