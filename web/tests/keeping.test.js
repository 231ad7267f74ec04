// Nothing is lost, nothing leaves the page, and it never hangs.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { zipSync } from "fflate";
import { ADDRESS, FILE, REPOSITORY, launch, newFile, newFolder } from "./browser.js";

const CONTEST = `[contest]\ntitle = "Cup"  # its name\n\n[[puzzle]]\ntype = "shikaku"\ngrid = '''\n4 . . 2\n. . . 2\n. 4 . .\n'''\n`;
const TITLE = '[data-field="contest.title"] input';
let browser, open;
before(async () => ({ browser, open } = await launch("chromium")));
after(() => browser.close());

async function opened(files, tab) {
  tab ??= await open();
  await tab.upload(
    "Open a zip",
    newFile(
      "cup.zip",
      zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]))),
    ),
  );
  return tab;
}

function hasTitle(tab, title) {
  return tab.page.waitForFunction(
    (selector, title) => document.querySelector(selector)?.value === title,
    { polling: 30 },
    TITLE,
    title,
  );
}

/** A server of the test's own, on this machine, which counts what it is asked. */
async function serve(context) {
  const paths = [];
  const server = createServer(
    (request, response) => (paths.push(request.url), response.end(readFileSync(FILE))),
  ).listen(0, "127.0.0.1");
  await once(server, "listening");
  context.after(() => (server.close(), server.closeAllConnections()));
  return { paths, address: `http://127.0.0.1:${server.address().port}/` };
}

test("an edit outlasts a crash, and can be undone afterwards", async () => {
  const profile = newFolder();
  const first = await launch("chromium", profile);
  const tab = await opened({ "cup/contest.toml": CONTEST }, await first.open());
  await tab.field("contest.title", "Final");
  await tab.find(".top h1", "Final");
  await tab.find(".top", "Changed since it was saved");
  const address = await tab.page.evaluate(() => location.href);
  process.kill(-first.browser.process().pid, "SIGKILL");
  await once(first.browser.process(), "exit");

  const second = await launch("chromium", profile);
  try {
    const again = await second.open(address);
    assert.equal(await again.contestText(), CONTEST.replace("Cup", "Final"));
    await again.find(".top", "Saved to disk");
    await again.click("Undo");
    await hasTitle(again, "Cup");
    await again.click("Redo");
    await hasTitle(again, "Final");
  } finally {
    await second.browser.close();
  }
});

test("two tabs edit one contest, and removing it closes it in both", async () => {
  const one = await opened({ "contest.toml": CONTEST });
  await hasTitle(one, "Cup");
  const other = await open(await one.page.evaluate(() => location.href));
  await other.field("contest.minutes", "45");
  await one.page.bringToFront();
  await one.field("contest.title", "Both");
  await hasTitle(other, "Both");
  assert.equal(await one.contestText(), CONTEST.replace("Cup", "Both").replace("name\n", "name\nminutes = 45\n"));
  await one.click("gridpress", ".brand");
  await one.click("Remove", ".contests li:first-child button");
  await other.find(".home");
  assert.deepEqual(await other.page.$$(".contests li"), []);
});

test("full or missing storage is said at once, and the work goes on", async () => {
  const full = await opened({ "contest.toml": CONTEST });
  await hasTitle(full, "Cup");
  await full.page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await full.field("contest.title", "Kept");
  await full.find(".banner", "storage is full");
  await full.find(".top h1", "Kept");
  await full.page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await full.field("contest.minutes", "9");
  await full.page.waitForSelector(".banner", { hidden: true });
  await full.page.reload();
  await hasTitle(full, "Kept");

  const none = await open(ADDRESS, () => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await none.find(".banner", "keeps nothing");
  await opened({ "contest.toml": CONTEST }, none);
  await none.field("contest.title", "Here");
  await none.find(".workspace .banner", "keeps nothing");
  assert.equal(await none.contestText(), CONTEST.replace("Cup", "Here"));
});

test("what the first release has stored opens", async () => {
  const stored = JSON.parse(readFileSync(join(REPOSITORY, "tests", "released", "browser-1", "storage.json"), "utf8"));
  const fresh = await launch("chromium");
  try {
    const tab = await fresh.open(
      ADDRESS,
      () => (window.realDatabases = indexedDB) && Object.defineProperty(window, "indexedDB", { value: undefined }),
    );
    await tab.page.evaluate(async ({ version, contests, files, steps }) => {
      const bytes = (text) => (text === null ? null : new TextEncoder().encode(text));
      const request = window.realDatabases.open("gridpress", version);
      request.onupgradeneeded = () => {
        const [ofContests, ofFiles, ofSteps] = [["contests", { keyPath: "id" }], ["files"], ["steps"]].map((store) =>
          request.result.createObjectStore(...store),
        );
        contests.forEach((record) => ofContests.put(record));
        files.forEach(([key, text]) => ofFiles.put(bytes(text), key));
        steps.forEach(([key, step]) =>
          ofSteps.put(
            step.map(([path, text]) => [path, bytes(text)]),
            key,
          ),
        );
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    }, stored);
    const later = await fresh.open();
    await later.click("Stored Cup");
    await later.click("Shikaku", ".sidebar button");
    await later.find(".verdict code", stored.code);
    const saved = Object.entries(await later.saved()).map(([path, bytes]) => [path, Buffer.from(bytes).toString()]);
    assert.deepEqual(
      saved,
      stored.files.map(([[, path], text]) => [path, text]),
    );
    await later.click("Undo");
    await later.find(".top h1", "First Name");
  } finally {
    await fresh.browser.close();
  }
});

test("a real folder follows the page, and the page the folder", async (context) => {
  // No test can answer the browser's own dialog, so the page is lent a folder of its private file system.
  const { address } = await serve(context);
  const tab = await open(address, () => (window.showDirectoryPicker = () => navigator.storage.getDirectory()));
  const write = (text) =>
    tab.page.evaluate(async (text) => {
      const stream = await (
        await (await navigator.storage.getDirectory()).getFileHandle("contest.toml", { create: true })
      ).createWritable();
      await stream.write(text);
      await stream.close();
    }, text);
  const read = (name) =>
    tab.page.evaluate(
      async (name) => (await (await (await navigator.storage.getDirectory()).getFileHandle(name)).getFile()).text(),
      name,
    );
  await write(CONTEST);
  await tab.click("Work on a folder");
  await tab.field("contest.title", "Page");
  await tab.find(".top h1", "Page");
  await tab.settled();
  await tab.find(".top", "Saved to disk");
  assert.equal(await read("contest.toml"), CONTEST.replace("Cup", "Page"));

  await write(CONTEST.replace("Cup", "On disk"));
  await tab.page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await hasTitle(tab, "On disk");
  await tab.settled();

  await write(CONTEST.replace("Cup", "Theirs too"));
  await tab.field("contest.minutes", "7");
  await tab.find(".notices", "both on disk and here");
  assert.equal(await read("contest.toml"), CONTEST.replace("Cup", "Theirs too"));
  assert.match(await read("contest.toml.from-browser-1"), /minutes = 7/);
});

test("the policy lets nothing out, from the page or from a worker", async (context) => {
  const { address, paths } = await serve(context);
  const tab = await open();
  const outcomes = await tab.page.evaluate(async (address) => {
    const worker = new Worker(
      URL.createObjectURL(
        new Blob([`fetch("${address}").then(() => postMessage("sent"), () => postMessage("refused"))`]),
      ),
    );
    const image = Object.assign(new Image(), { src: address });
    return Promise.all([
      fetch(address).then(
        () => "sent",
        () => "refused",
      ),
      image.decode().then(
        () => "sent",
        () => "refused",
      ),
      new Promise((resolve) => (worker.onmessage = (event) => resolve(event.data))),
    ]);
  }, address);
  assert.deepEqual([outcomes, paths], [["refused", "refused", "refused"], []]);
});

test("a zip that is cut off, too large or leads elsewhere is refused", async () => {
  const good = zipSync({ "contest.toml": Buffer.from(CONTEST) });
  // The entry claims more than the limit, and holds enough to make that likely.
  const huge = Buffer.from(zipSync({ "contest.toml": randomBytes(400_000) }));
  huge.writeUInt32LE(300_000_000, huge.lastIndexOf("PK\x01\x02") + 24);
  const many = Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [`${index}.txt`, new Uint8Array()]));
  const tab = await open();
  for (const [zip, cause] of [
    [good.subarray(0, 60), "cannot be unpacked"],
    [huge, "larger than the limit of 256 MB"],
    [zipSync(many), "limit of 5000 files"],
    [zipSync({ "../contest.toml": Buffer.from(CONTEST) }), "leads out of the contest's folder"],
    [zipSync({ "notes.txt": Buffer.from("") }), "no contest file"],
  ]) {
    await tab.upload("Open a zip", newFile("cup.zip", zip));
    await tab.find(".banner", cause);
  }
});

test("a runaway template is named, and the pages come back once it is mended", async () => {
  const endless = "{% for a in range(end=90000) %}{% for b in range(end=90000) %}{% endfor %}{% endfor %}";
  const tab = await opened({ "contest.toml": `${CONTEST}\n[print]\nlayout = "own"\n`, "own/solutions.tera": endless });
  await tab.click("Errors: 1");
  await tab.find(".findings", "takes longer than the limit of 5 seconds");
  await tab.field("print.layout", "classic");
  await tab.find('.pages[data-state="good"]');
});

test("a long proof can be cancelled, while edits go on and no old verdict or page looks current", async () => {
  const tab = await opened({ "contest.toml": CONTEST });
  await tab.click("Shikaku", ".sidebar button");
  await tab.find('.verdict[data-status="unique"]');
  await tab.find(".viewer-page:not(.stale) img[src]");
  await tab.click("Files", ".sidebar button");
  await tab.find(".cm-content", "shikaku");
  // Thirty different digits out of twenty-nine are more than the solver can refute.
  const script =
    'let cells = board.cells; for a in 0..30 { for b in 0..a { rule("all differ", cells[a].digit != cells[b].digit); } }';
  await tab.upload("Add files", newFile("hard.rhai", script));
  await tab.type(
    ".cm-content",
    '[contest]\ntitle = "Hard"\n[[puzzle]]\ntype = "filling"\nwith = ["hard.rhai"]\nsize = 6\ndigits = "1-29"',
  );
  await tab.find(".cm-content", "1-29");
  await (await tab.find(".sidebar .entry.puzzle", "Puzzle")).evaluate((entry) => entry.click());
  // Each stored key starts the proof anew, so it is cancelled only once the last one has arrived.
  const hasDigits = () => document.querySelector('[data-field="digits"] input')?.value === "1-29";
  await tab.page.waitForFunction(hasDigits, { polling: 30 });
  await (await tab.find(".verdict button", "Cancel")).evaluate((button) => button.click());
  await tab.find(".verdict button", "Prove it");
  assert.equal(await tab.page.$(".verdict[data-status], .viewer-page:not(.stale)"), null);
  await tab.field("points", "3");
  await tab.find(".sidebar", "Σ 3");
});
