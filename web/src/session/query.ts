// A question that is asked again whenever the files change, and whose answer knows if it is out of date.
import { type ReadonlySignal, computed, effect, signal, untracked } from "@preact/signals";
import { Cancelled, type Context, type Lane } from "../engine/lane";
import type { Ask, Question, Reply } from "../protocol";

interface Pace {
  /** How long it waits for further changes, in milliseconds. */
  delay: number;
  /** How long work that has been overtaken may go on. */
  patience: number;
}

export class Query<Asked extends Ask> {
  readonly #answer = signal<{ reply: Reply<Asked>; asked: object } | null>(null);
  readonly #repeats = signal(0);
  readonly reply = computed(() => this.#answer.value?.reply ?? null);
  readonly isCurrent: ReadonlySignal<boolean>;
  readonly isCancelled = signal(false);
  readonly stop: () => void;

  /** Nothing is asked while `question` is null. */
  constructor(
    readonly lane: Lane,
    ask: Asked,
    question: () => Question<Asked> | null,
    context: ReadonlySignal<Context>,
    { delay, patience }: Pace,
  ) {
    const wanted = computed(() => ({ question: question(), context: context.value, repeats: this.#repeats.value }));
    this.isCurrent = computed(() => this.#answer.value?.asked === wanted.value);
    this.stop = effect(() => {
      const asked = wanted.value;
      const run = async () => {
        try {
          if (asked.question) {
            this.#answer.value = { reply: await lane.ask(ask, asked.question, asked.context), asked };
          }
        } catch (cause) {
          if (!(cause instanceof Cancelled)) {
            throw cause;
          }
          this.isCancelled.value = asked === wanted.peek();
        }
      };
      untracked(() => {
        this.isCancelled.value = false;
        lane.outdate(ask, patience);
      });
      const timer = setTimeout(() => void run(), delay);
      return () => clearTimeout(timer);
    });
  }

  repeat(): void {
    this.#repeats.value++;
  }
}
