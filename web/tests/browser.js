// Starts a browser on the built file, and uses the page as a person would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import puppeteer from "puppeteer-core";

export const REPOSITORY = join(import.meta.dirname, "..", "..");
export const FILE = join(REPOSITORY, "web", "dist", "gridpress.html");
export const ADDRESS = pathToFileURL(FILE).href;
const PATIENCE_MS = 1000 * (process.env.PATIENCE_SECONDS ?? 120);

const scratch = mkdtempSync(join(tmpdir(), "gridpress-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function newFolder(files = {}) {
  const folder = mkdtempSync(join(scratch, "folder-"));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

export function newFile(name, bytes) {
  return join(newFolder({ [name]: bytes }), name);
}

/** The binary that `GRIDPRESS` names, or else the one of `cargo build`. */
export const BINARY = process.env.GRIDPRESS ?? join(REPOSITORY, "target", "debug", "gridpress");

export function gridpress(...args) {
  return execFileSync(BINARY, args, { encoding: "utf8", stdio: "pipe" });
}

function onPath(...names) {
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail(`${names[0]} is not on the PATH`);
}

export async function launch(name, profile = newFolder()) {
  const downloads = newFolder();
  const shared = { userDataDir: profile, defaultViewport: { width: 1500, height: 950 }, timeout: PATIENCE_MS };
  const chromium = () => ({
    executablePath: onPath("chromium", "google-chrome"),
    // Chromium has no sandbox for root, which CI often is.
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-component-update",
      "--lang=en",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
    downloadBehavior: { policy: "allow", downloadPath: downloads },
  });
  const firefox = () => ({
    browser: "firefox",
    executablePath: onPath("firefox", "firefox-esr"),
    extraPrefsFirefox: {
      "browser.download.dir": downloads,
      "browser.download.folderList": 2,
      "browser.download.alwaysOpenPanel": false,
      "pdfjs.disabled": true,
    },
  });
  const browser = await puppeteer.launch({ ...shared, ...(name === "firefox" ? firefox() : chromium()) });
  const open = async (address = ADDRESS, prepare) => {
    const tab = new Tab(await browser.newPage(), downloads);
    await tab.start(address, prepare);
    return tab;
  };
  return { browser, open };
}

class Tab {
  /** Each request, script error and breach of the page's policy. */
  faults = [];

  constructor(page, downloads) {
    Object.assign(this, { page, downloads });
  }

  async start(address, prepare) {
    const { page } = this;
    const own = address.replace(/#.*/, "");
    page.setDefaultTimeout(PATIENCE_MS);
    page.on(
      "request",
      (request) =>
        /^(blob|data):/.test(request.url()) || request.url().startsWith(own) || this.faults.push(request.url()),
    );
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("dialog", (dialog) => dialog.accept().catch(() => undefined));
    await page.evaluateOnNewDocument(() =>
      document.addEventListener("securitypolicyviolation", (event) => console.error(event.blockedURI)),
    );
    if (prepare) {
      await page.evaluateOnNewDocument(prepare);
    }
    await page.goto(address);
  }

  /** Waits for an element that can be used and has this text. */
  find(selector, text = "") {
    const find = (selector, text) =>
      [...document.querySelectorAll(selector)].find(
        (element) =>
          element.textContent.includes(text) &&
          element.checkVisibility() &&
          !element.disabled &&
          !element.closest("[inert]"),
      );
    return this.page.waitForFunction(find, { polling: 30 }, selector, text).catch(async (cause) => {
      throw new Error(
        `no ${selector} with "${text}" in: ${await this.page.evaluate(() => (document.querySelector("main") ?? document.body).innerText.slice(0, 1500))}`,
        { cause },
      );
    });
  }

  async click(text, selector = "button, summary") {
    await (await this.find(selector, text)).click();
  }

  async type(selector, text) {
    await (await this.find(selector)).focus();
    await this.chord("a");
    await this.page.keyboard.type(text);
  }

  async chord(key) {
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press(key);
    await this.page.keyboard.up("Control");
  }

  field(name, text) {
    return this.type(`[data-field="${name}"] :is(input, textarea)`, text);
  }

  async upload(label, ...paths) {
    await (await (await this.find("label.button", label)).$("input")).uploadFile(...paths);
  }

  /** The middle of a cell on the screen. Rows and columns count from 1. */
  async pointOf([row, column]) {
    const board = await this.find("svg.board");
    await board.evaluate((svg) => svg.scrollIntoView({ block: "nearest" }));
    return board.evaluate(
      (svg, x, y) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON(),
      column - 0.5,
      row - 0.5,
    );
  }

  /** Drags through the cells, or clicks one, and then types. */
  async onBoard(cells, keys = "") {
    for (const [index, cell] of cells.entries()) {
      const { x, y } = await this.pointOf(cell);
      await this.page.mouse.move(x, y);
      if (index === 0) {
        await this.page.mouse.down();
      }
    }
    await this.page.mouse.up();
    await this.page.keyboard.type(keys);
  }

  /** Waits until the verdict, the list and the pages are those of the files as they are. */
  async settled() {
    await sleep(100);
    await this.find('.pages:not([data-state="waiting"])');
  }

  async download(text, selector) {
    for (const name of readdirSync(this.downloads)) {
      rmSync(join(this.downloads, name));
    }
    await this.click(text, selector);
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
      const names = readdirSync(this.downloads);
      const isWhole = names.length === 1 && !/^\.|\.(part|crdownload)$/.test(names[0]);
      const bytes = isWhole ? readFileSync(join(this.downloads, names[0])) : [];
      if (bytes.length > 0) {
        return bytes;
      }
    }
    return assert.fail(`"${text}" gives no file`);
  }

  /** The contest's files, as "Save as zip" gives them. */
  async saved() {
    return unzipSync(await this.download("Save as zip"));
  }

  async contestText() {
    return Buffer.from((await this.saved())["contest.toml"]).toString();
  }
}
