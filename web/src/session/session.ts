// An open contest: its files, all that the engine says of them, and what the user has in hand.
import { computed, effect, signal } from "@preact/signals";
import { type Context, Lane, failure } from "../engine/lane";
import {
  type Change,
  type Changes,
  type Message,
  type Order,
  type Owner,
  type Remedy,
  type Start,
  CONTEST,
} from "../protocol";
import { downloadZip } from "../store/download";
import { WRITING, synchronised } from "../store/folder";
import { Refusal } from "../store/intake";
import { type Project, news } from "../store/project";
import { language, words } from "../words";
import { Chore } from "./chore";
import { Query } from "./query";

export type View =
  | { screen: "puzzle" | "add" | "settings"; owner: Owner }
  | { screen: "files"; path: string; line?: number }
  | { screen: "testing" | "hand-out" | "score" };

/** What "more time" allows a proof at first, in seconds. Each further time doubles it. */
const LONGER_PROOF = 120;
const FOLDER_DELAY_MS = 400;

export class Session {
  readonly view = signal<View>({ screen: "settings", owner: CONTEST });
  /** The part that a narrow window shows. */
  readonly pane = signal<"list" | "work" | "pages">("work");
  /** What the last action has to say. */
  readonly notices = signal<Message[]>([]);
  /** The tables of results or times that are not to be read. */
  readonly leftOut = signal<string[]>([]);
  /** Why the real folder lacks the latest changes: "permission", or an error. */
  readonly folderFault = signal<string | null>(null);
  readonly #proofSeconds = signal<number | null>(null);
  readonly #inHand = computed(() => (this.view.value.screen === "puzzle" ? this.view.value.owner : null));
  readonly context = computed<Context>(() => ({
    files: this.project.files.value,
    contest: this.project.contest.value,
    language: language.value,
    proof_seconds: this.#proofSeconds.value,
  }));

  /** Edits never wait for a proof or for pages. */
  readonly desk = new Lane();
  readonly puzzle: Query<"puzzle">;
  readonly verdict: Query<"verdict">;
  readonly outline: Query<"outline">;
  readonly preview: Query<"preview">;
  readonly build = new Chore(this, "build", "record");
  readonly lock = new Chore(this, "lock", "record");
  readonly example = new Chore(this, "example", "step");
  readonly advice = new Chore(this, "advice", null);
  readonly links = new Chore(this, "links", null);
  readonly testersPage = new Chore(this, "testers-page", null);
  readonly score = new Chore(this, "score", null);
  readonly archive = new Chore(this, "archive", null);
  readonly points = new Chore(this, "points", null);
  readonly #listeners = new AbortController();
  readonly #stops: (() => void)[];

  constructor(readonly project: Project) {
    const inHand = () => this.#inHand.value && { owner: this.#inHand.value };
    this.verdict = new Query(new Lane(), "verdict", inHand, this.context, { delay: 0, patience: 400 });
    this.puzzle = new Query(this.desk, "puzzle", inHand, this.context, { delay: 0, patience: 60_000 });
    this.outline = new Query(this.desk, "outline", () => ({}), this.context, { delay: 60, patience: 60_000 });
    this.preview = new Query(new Lane(), "preview", () => ({}), this.context, { delay: 450, patience: 5000 });
    this.#stops = [effect(() => this.#keepName()), effect(() => this.#keepFolder())];

    const { signal } = this.#listeners;
    news.addEventListener("message", () => void project.catchUp(), { signal });
    window.addEventListener("focus", () => void this.synchronise(), { signal });
    window.addEventListener(
      "beforeunload",
      (event) => (this.isAtRisk() || project.pending.value > 0) && event.preventDefault(),
      { signal },
    );
  }

  close(): void {
    this.#listeners.abort();
    for (const part of Object.values(this) as unknown[]) {
      if (part instanceof Query) {
        part.stop();
      }
      if (part instanceof Query || part instanceof Chore) {
        part.lane.close();
      }
    }
    for (const stop of this.#stops) {
      stop();
    }
  }

  /** Whether closing the tab would lose changes. */
  isAtRisk(): boolean {
    return this.project.storageFault.value !== null && this.project.state.value.record.unsaved.length > 0;
  }

  go(view: View): void {
    this.view.value = view;
    this.pane.value = "work";
    this.notices.value = [];
  }

  /**
   * Has the engine change the files, and stores them. Edits of one `group` that follow each other are undone together.
   * The round or puzzle that it returns is the one in hand afterwards.
   */
  async edit(owner: Owner, change: Change, options: { group?: string; beside?: Changes } = {}): Promise<Owner | null> {
    let inHand: Owner | null = null;
    await this.project.change(async (files) => {
      const reply = await this.desk.ask("edit", { edits: [{ owner, ...change }] }, { ...this.context.value, files });
      this.notices.value = reply.messages;
      inHand = reply.value;
      return reply.value ? new Map([...(options.beside ?? []), ...reply.changes]) : new Map();
    }, options.group);
    return inHand;
  }

  /** Adds the files of a script, a layout or a translation, and returns their paths. */
  async start(start: Start): Promise<string[]> {
    let paths: string[] = [];
    await this.project.change(async (files) => {
      const reply = await this.desk.ask("start", start, { ...this.context.value, files });
      this.notices.value = reply.messages;
      paths = [...reply.changes.keys()];
      return reply.changes;
    });
    return paths;
  }

  /** Carries out the answer to a doubt. */
  async settle(message: Message, remedy: Remedy, typed: string): Promise<void> {
    const order: Order = { round: remedy.round, wish: "none", only_booklet: false };
    switch (remedy.action) {
      case "more-time":
        this.#proofSeconds.value = this.#proofSeconds.value ? 2 * this.#proofSeconds.value : LONGER_PROOF;
        break;
      case "generate-example":
        await this.example.run({ owner: message.owner ?? CONTEST, side: null, seed: 1 });
        this.notices.value = this.example.reply.value?.messages ?? [];
        break;
      case "lock":
        this.go({ screen: "hand-out" });
        await this.lock.run({ ...order, round: message.owner?.round ?? null });
        break;
      case "new-password":
      case "keep-password": {
        // The answer holds for the round that was asked about, and never for the others.
        const chore = this.lock.reply.value?.messages.includes(message) ? this.lock : this.build;
        if (
          (await chore.run({ ...order, wish: remedy.action === "new-password" ? "new" : "keep" })) &&
          remedy.round !== null
        ) {
          await chore.run({ ...order, round: null });
        }
        break;
      }
      default:
        await this.edit(message.owner ?? CONTEST, { change: "settle", remedy, typed });
    }
  }

  /** Runs an action of the user's, and shows why it could not be done. */
  async attempt(action: () => Promise<unknown>): Promise<void> {
    try {
      await action();
    } catch (cause) {
      this.notices.value = failure(cause instanceof Refusal ? cause.message : String(cause)).messages;
    }
  }

  async saveZip(): Promise<void> {
    await this.project.update((state) => {
      downloadZip(state.record.name, state.files);
      return state.record.folder ? null : { ...state, record: { ...state.record, unsaved: [], savedAt: Date.now() } };
    });
  }

  /** Takes over what other tabs and the real folder have, and writes to the folder. */
  async synchronise(): Promise<void> {
    const rivals: string[] = [];
    try {
      const handle = this.project.state.peek().record.folder?.handle;
      const mayWrite = !handle || (await handle.queryPermission(WRITING)) === "granted";
      await this.project.update((state) => (mayWrite ? synchronised(state, rivals) : null));
      this.folderFault.value = mayWrite ? null : "permission";
    } catch (cause) {
      this.folderFault.value = cause instanceof Error ? cause.message : String(cause);
    }
    if (rivals.length > 0) {
      this.notices.value = failure(words.value.rivals(rivals.join(", "))).messages;
    }
  }

  #keepFolder(): () => void {
    const hasFolder = this.project.files.value && this.project.state.peek().record.folder;
    const timer = hasFolder ? setTimeout(() => void this.synchronise(), FOLDER_DELAY_MS) : undefined;
    return () => clearTimeout(timer);
  }

  /** The list of contests shows each by its title. */
  #keepName(): void {
    const name = this.outline.reply.value?.value?.title;
    if (name && this.outline.isCurrent.value && name !== this.project.state.peek().record.name) {
      void this.project.note({ name });
    }
  }
}
