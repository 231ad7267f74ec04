// The contest that is open in this tab. Every change is written to the browser's storage before it shows.
import { computed, signal } from "@preact/signals";
import type { Changes, Files } from "../protocol";
import { type ContestRecord, type StoredContest, readContest, readRecord, writeContest } from "./database";
import { applied, effective, recorded, stepped } from "./history";

/** Typing in one field is one step to undo, unless it pauses for so long. */
const TYPING_PAUSE_MS = 2000;

/** Tells the other tabs the id of a contest that has changed. */
export const news = new BroadcastChannel("gridpress");

function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((number) => number.toString(36)).join("");
}

export class Project {
  readonly state;
  readonly files = computed<Files>(() => this.state.value.files);
  readonly contest = computed(() => this.state.value.record.contest);
  /** Why the browser's storage lacks the latest changes, if it does. */
  readonly storageFault = signal<string | null>(null);
  /** Whether another tab has removed the contest from the browser. */
  readonly isRemoved = signal(false);
  /** Counts the changes that wait for their turn or are under way. */
  readonly pending = signal(0);
  /** What the browser's storage holds, as far as this tab knows. */
  #stored: StoredContest | null;
  #turn: Promise<unknown> = Promise.resolve();
  #typing: { group: string; at: number; files: Files } | null = null;

  private constructor(state: StoredContest, stored: StoredContest | null) {
    this.state = signal(state);
    this.#stored = stored;
  }

  static async open(id: string): Promise<Project | null> {
    const stored = await readContest(id);
    return stored ? new Project(stored, stored) : null;
  }

  static async create(
    files: Files,
    facts: Pick<ContestRecord, "name" | "contest" | "savedAt" | "folder">,
  ): Promise<Project> {
    const unsaved = facts.savedAt === null ? [...files.keys()] : [];
    const record = {
      ...facts,
      id: newId(),
      revision: 0,
      editedAt: Date.now(),
      unsaved,
      history: { first: 0, next: 0, end: 0 },
    };
    const project = new Project({ record, files: new Map(files), steps: new Map() }, null);
    await project.update((state) => ({ ...state }));
    // Otherwise the browser may clear the storage when its disk runs short.
    void navigator.storage?.persist?.().catch(() => false);
    return project;
  }

  /** Changes files as one step to undo. `make` is called again if another tab comes first. */
  change(make: (files: Files) => Changes | Promise<Changes>, group?: string): Promise<void> {
    const at = Date.now();
    return this.update(async (state) => {
      const changes = effective(state.files, await make(state.files));
      if (changes.size === 0) {
        return null;
      }
      const last = this.#typing;
      const goesOn = last?.files === state.files && last.group === group && at - last.at < TYPING_PAUSE_MS;
      const next = recorded(state, changes, goesOn);
      this.#typing = group === undefined ? null : { group, at, files: next.files };
      return next;
    });
  }

  /**
   * Stores what long work has made of `basis`, unless the files have changed meanwhile, and returns the files that
   * result. Passwords and records of what was handed out are no step, since undoing would lose them.
   */
  async conclude(basis: Files, changes: Changes, kind: "step" | "record"): Promise<Files | null> {
    let result: Files | null = null;
    await this.update((state) => {
      const real = effective(state.files, changes);
      const next = real.size === 0 ? null : kind === "step" ? recorded(state, real, false) : applied(state, real);
      result = state.files === basis ? (next ?? state).files : null;
      return result && next;
    });
    return result;
  }

  step(direction: -1 | 1): Promise<void> {
    return this.update((state) => stepped(state, direction));
  }

  note(facts: Partial<ContestRecord>): Promise<void> {
    return this.update((state) => ({ ...state, record: { ...state.record, ...facts } }));
  }

  /** Takes over what other tabs have written. */
  catchUp(): Promise<void> {
    return this.update(() => null);
  }

  /** Waits for its turn, and moves on to the state that `make` gives, if any. */
  update(make: (state: StoredContest) => StoredContest | null | Promise<StoredContest | null>): Promise<void> {
    this.pending.value = this.pending.peek() + 1;
    const done = this.#turn.then(async () => {
      for (;;) {
        await this.#readNews();
        const next = this.isRemoved.value ? null : await make(this.state.value);
        if (!next || (await this.#store({ ...next, record: { ...next.record, revision: next.record.revision + 1 } }))) {
          return;
        }
      }
    });
    this.#turn = done.catch(() => undefined).finally(() => this.pending.value--);
    return done;
  }

  async #readNews(): Promise<void> {
    const { record } = this.state.value;
    try {
      if ((await readRecord(record.id))?.revision === this.#stored?.record.revision) {
        return;
      }
      const stored = await readContest(record.id);
      if (this.storageFault.value) {
        // Both this tab and another have changes that the other lacks, so this one goes on as a contest of its own.
        this.state.value = { ...this.state.value, record: { ...record, id: newId(), folder: null } };
        this.#stored = null;
      } else if (stored) {
        this.#stored = stored;
        const isUnchanged =
          stored.record.editedAt === record.editedAt && effective(this.files.value, stored.files).size === 0;
        if (isUnchanged && stored.files.size === this.files.value.size) {
          stored.files = this.state.value.files;
        }
        this.state.value = stored;
      } else {
        this.isRemoved.value = true;
      }
    } catch {
      // Writing fails too then, and says so.
    }
  }

  /** Returns false if another tab has written first. */
  async #store(next: StoredContest): Promise<boolean> {
    try {
      if (!(await writeContest(this.#stored, next))) {
        return false;
      }
      this.#stored = next;
      this.storageFault.value = null;
      news.postMessage(next.record.id);
    } catch (cause) {
      this.storageFault.value = cause instanceof Error ? cause.name : String(cause);
    }
    this.state.value = next;
    return true;
  }
}
