// Shows documents page by page, with a way to any page, puzzle or word. `watch --serve` and the browser app share it.
// It is plain JavaScript, so that the binary can be built without Node.

/**
 * Lengths are in points, and pages count from 0.
 * @typedef {{ title: string, page: number, top: number }} Bookmark
 * @typedef {{ width: number, height: number, pages: number, bookmarks: Bookmark[] }} Contents
 * @typedef {{ name: string, version: number, is_current: boolean, contents: Contents }} Paper
 * @typedef {{ text: string, page: number, left: number, top: number, width: number, height: number }} Line
 * @typedef {object} Source
 * @property {(name: string, page: number) => Promise<string | null>} page Gives the page as SVG.
 * @property {(name: string) => Promise<Line[] | null>} lines
 */

export const ENGLISH = {
  document: "Document",
  goTo: "Go to…",
  page: "Page",
  search: "Search",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  stale: "Out of date",
};

const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3];
/** The room that is left above a place that is scrolled to, in pixels. */
const HEADROOM = 12;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {Node[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, children = []) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** One page, which is fetched only while it is near the screen. */
class Page {
  image = element("img", {});
  frame = element("div", { className: "viewer-page" }, [this.image]);
  isNear = false;
  /** The document and version that the image shows, and the one that has been asked for. */
  shown = "";
  asked = "";
}

export class Viewer {
  /** @type {Paper[]} */
  #papers = [];
  /** @type {Page[]} */
  #pages = [];
  /** @type {Line[]} */
  #hits = [];
  #hit = 0;
  #chosen = "";
  #zoom = ZOOMS.indexOf(1);
  /** @type {Map<string, number>} */
  #scrolls = new Map();
  #words;
  #source;
  #documents = element("select", { onchange: () => this.#choose(this.#documents.value) });
  #bookmarks = element("select", { onchange: () => this.#goToBookmark() });
  #number = element("input", { type: "number", min: "1", value: "1", oninput: () => this.#goTo(this.#number.valueAsNumber - 1, 0) });
  #count = element("span", {});
  #query = element("input", { type: "search", oninput: () => void this.#search(true), onkeydown: this.#step.bind(this) });
  #tally = element("span", { role: "status" });
  #list = element("div", { className: "viewer-pages", tabIndex: 0, onscroll: () => this.#showNumber() });
  #nearness = new IntersectionObserver((entries) => this.#noteNearness(entries), { root: this.#list, rootMargin: "100%" });

  /**
   * @param {HTMLElement} root
   * @param {typeof ENGLISH} words
   * @param {Source} source
   */
  constructor(root, words, source) {
    this.#words = words;
    this.#source = source;
    this.#documents.ariaLabel = words.document;
    this.#bookmarks.ariaLabel = words.goTo;
    this.#number.ariaLabel = words.page;
    this.#query.ariaLabel = this.#query.placeholder = words.search;
    const zoomOut = element("button", { textContent: "−", ariaLabel: words.zoomOut, onclick: () => this.#zoomBy(-1) });
    const zoomIn = element("button", { textContent: "+", ariaLabel: words.zoomIn, onclick: () => this.#zoomBy(1) });
    const controls = [this.#documents, this.#bookmarks, this.#number, this.#count, this.#query, this.#tally, zoomOut, zoomIn];
    root.replaceChildren(element("div", { className: "viewer" }, [element("div", { className: "viewer-bar" }, controls), this.#list]));
  }

  /**
   * Changes only what differs, so that the scroll position stays.
   * @param {Paper[]} papers
   */
  show(papers) {
    const before = this.#edition();
    this.#papers = papers;
    const paper = this.#paper();
    const { width, height, pages, bookmarks } = paper?.contents ?? { width: 1, height: 1, pages: 0, bookmarks: [] };
    this.#documents.replaceChildren(...papers.map(({ name }) => new Option(name, name, false, name === paper?.name)));
    this.#bookmarks.replaceChildren(new Option(this.#words.goTo), ...bookmarks.map(({ title }) => new Option(title)));
    this.#number.max = String(pages);
    this.#count.textContent = `/ ${pages}`;
    for (const page of this.#pages.splice(pages)) {
      this.#nearness.unobserve(page.frame);
      page.frame.remove();
      URL.revokeObjectURL(page.image.src);
    }
    while (this.#pages.length < pages) {
      const page = new Page();
      page.frame.dataset.stale = this.#words.stale;
      page.image.alt = `${this.#words.page} ${this.#pages.push(page)}`;
      this.#list.append(page.frame);
      this.#nearness.observe(page.frame);
    }
    for (const page of this.#pages) {
      page.frame.style.aspectRatio = `${width} / ${height}`;
    }
    this.#refresh();
    if (this.#edition() !== before) {
      void this.#search(false);
    }
  }

  /**
   * Goes to a bookmark, in the document that is shown if that is one of the wanted.
   * @param {(name: string) => boolean} isWanted
   * @param {(title: string) => boolean} isTarget
   */
  reveal(isWanted, isTarget) {
    const paper = [this.#paper(), ...this.#papers].find((paper) => paper && isWanted(paper.name));
    const bookmark = paper?.contents.bookmarks.find(({ title }) => isTarget(title));
    if (paper && bookmark) {
      this.#choose(paper.name);
      this.#goTo(bookmark.page, bookmark.top);
    }
  }

  /** The name of the document that is shown. */
  get name() {
    return this.#paper()?.name;
  }

  #paper() {
    const chosen = this.#papers.find(({ name }) => name === this.#chosen);
    return chosen ?? this.#papers.find(({ name }) => /(^|\/)contest\./.test(name)) ?? this.#papers.at(0);
  }

  #edition() {
    return `${this.#paper()?.name} ${this.#paper()?.version}`;
  }

  /** @param {string} name */
  #choose(name) {
    if (name === this.name) {
      return;
    }
    this.#scrolls.set(this.name ?? "", this.#list.scrollTop);
    this.#chosen = name;
    for (const page of this.#pages) {
      URL.revokeObjectURL(page.image.src);
      page.image.removeAttribute("src");
      page.shown = page.asked = "";
    }
    this.show(this.#papers);
    this.#list.scrollTop = this.#scrolls.get(name) ?? 0;
    void this.#search(false);
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #noteNearness(entries) {
    for (const entry of entries) {
      const page = this.#pages.find(({ frame }) => frame === entry.target);
      if (page) {
        page.isNear = entry.isIntersecting;
      }
    }
    this.#refresh();
  }

  #refresh() {
    const paper = this.#paper();
    const edition = this.#edition();
    for (const [index, page] of this.#pages.entries()) {
      page.frame.classList.toggle("stale", !paper?.is_current || (page.shown !== edition && page.shown !== ""));
      if (paper && page.isNear && page.asked !== edition) {
        page.asked = edition;
        void this.#load(page, paper.name, index);
      }
    }
  }

  /**
   * @param {Page} page
   * @param {string} name
   * @param {number} index
   */
  async #load(page, name, index) {
    const edition = page.asked;
    const svg = await this.#source.page(name, index).catch(() => null);
    if (page.asked !== edition) {
      return;
    }
    if (svg === null) {
      // It is asked for again with the next news.
      page.asked = "";
      return;
    }
    // As an image, a page can neither run a script nor load anything.
    const old = page.image.src;
    page.image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    await page.image.decode().catch(() => undefined);
    URL.revokeObjectURL(old);
    page.shown = edition;
    this.#refresh();
  }

  /**
   * @param {number} index
   * @param {number} top In points.
   */
  #goTo(index, top) {
    const [frame, paper] = [this.#pages[index]?.frame, this.#paper()];
    if (frame && paper) {
      this.#list.scrollTop = frame.offsetTop + (top / paper.contents.height) * frame.offsetHeight - HEADROOM;
    }
  }

  #goToBookmark() {
    const bookmark = this.#paper()?.contents.bookmarks[this.#bookmarks.selectedIndex - 1];
    if (bookmark) {
      this.#goTo(bookmark.page, bookmark.top);
    }
  }

  #showNumber() {
    const line = this.#list.scrollTop + 2 * HEADROOM;
    if (document.activeElement !== this.#number) {
      this.#number.value = String(this.#pages.findLastIndex(({ frame }) => frame.offsetTop <= line) + 1 || 1);
    }
  }

  /** @param {number} steps */
  #zoomBy(steps) {
    const share = this.#list.scrollTop / this.#list.scrollHeight;
    this.#zoom = Math.max(0, Math.min(ZOOMS.length - 1, this.#zoom + steps));
    this.#list.style.setProperty("--zoom", String(ZOOMS[this.#zoom]));
    this.#list.scrollTop = share * this.#list.scrollHeight;
  }

  /** @param {boolean} shouldGoThere */
  async #search(shouldGoThere) {
    const [query, name] = [this.#query.value, this.name];
    const wanted = query.trim().toLowerCase();
    const lines = wanted && name ? await this.#source.lines(name).catch(() => null) : [];
    if (query !== this.#query.value || name !== this.name) {
      return;
    }
    // A phrase may run on into the next line.
    this.#hits = (lines ?? []).filter((line, index, all) => {
      const start = `${line.text} ${all[index + 1]?.text ?? ""}`.toLowerCase().indexOf(wanted);
      return start >= 0 && start < line.text.length;
    });
    this.#hit = 0;
    this.#showHits(shouldGoThere);
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    if (event.key === "Enter" && this.#hits.length > 0) {
      this.#hit = (this.#hit + (event.shiftKey ? -1 : 1) + this.#hits.length) % this.#hits.length;
      this.#showHits(true);
    }
  }

  /** @param {boolean} shouldGoThere */
  #showHits(shouldGoThere) {
    for (const mark of this.#list.querySelectorAll("mark")) {
      mark.remove();
    }
    const { width, height } = this.#paper()?.contents ?? { width: 1, height: 1 };
    for (const [index, hit] of this.#hits.entries()) {
      const mark = element("mark", { className: index === this.#hit ? "current" : "" });
      const shares = { left: hit.left / width, top: hit.top / height, width: hit.width / width, height: hit.height / height };
      for (const [side, share] of Object.entries(shares)) {
        mark.style.setProperty(side, `${100 * share}%`);
      }
      this.#pages[hit.page]?.frame.append(mark);
    }
    const current = this.#hits[this.#hit];
    this.#tally.textContent = this.#query.value.trim() ? `${current ? this.#hit + 1 : 0} / ${this.#hits.length}` : "";
    if (current && shouldGoThere) {
      this.#goTo(current.page, current.top - 4 * current.height);
    }
  }
}
