// Long work that the user starts: building, locking, scoring. Its result holds only for the files that it was made of.
import { computed, signal } from "@preact/signals";
import { Cancelled, Lane, failure } from "../engine/lane";
import type { Ask, Files, Question, Reply } from "../protocol";
import { words } from "../words";
import type { Session } from "./session";

export class Chore<Asked extends Ask> {
  readonly lane = new Lane();
  readonly #result = signal<{ reply: Reply<Asked>; files: Files } | null>(null);
  /** Null once the files have changed. */
  readonly reply = computed(() =>
    this.#result.value?.files === this.session.project.files.value ? this.#result.value.reply : null,
  );
  readonly isOutdated = computed(() => this.#result.value !== null && this.reply.value === null);

  /** With `keeps`, the files that the work changes are stored before its result shows. */
  constructor(
    private readonly session: Session,
    private readonly ask: Asked,
    private readonly keeps: "step" | "record" | null,
  ) {}

  /** Returns whether the work was done. */
  async run(question: Question<Asked>): Promise<boolean> {
    const { project } = this.session;
    this.lane.cancel();
    this.#result.value = null;
    await this.session.synchronise();
    const context = this.session.context.value;
    try {
      const reply = await this.lane.ask(this.ask, question, context);
      const files = this.keeps ? await project.conclude(context.files, reply.changes, this.keeps) : context.files;
      this.#result.value = files
        ? { reply, files }
        : { reply: failure(words.value.changedMeanwhile), files: project.files.value };
      return files !== null && reply.value !== null;
    } catch (cause) {
      if (cause instanceof Cancelled) {
        return false;
      }
      throw cause;
    }
  }

  /** Stores the files that the work has proposed. */
  async accept(): Promise<void> {
    const result = this.#result.value;
    if (result) {
      this.#result.value = null;
      await this.session.project.conclude(result.files, result.reply.changes, "step");
    }
  }

  forget(): void {
    this.lane.cancel();
    this.#result.value = null;
  }
}
