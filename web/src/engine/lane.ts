// One worker with a queue of requests. A worker holds nothing but copies, so it can be ended at any moment.
import { signal } from "@preact/signals";
import type { Ask, Bytes, Files, Question, Reply } from "../protocol";
import { words } from "../words";
import type { FromWorker, Overruns, ToWorker } from "./letters";
import { engineModule } from "./module";
import EngineWorker from "./worker?worker&inline";

const OUTPUT_FOLDER = "out/";
/** One runaway template can overrun once in each document. */
const MOST_OVERRUNS = 12;

/** All that a request is about. */
export interface Context {
  files: Files;
  contest: string;
  language: string;
  proof_seconds: number | null;
}

/** The user has cancelled the request, or a newer one has taken its place. */
export class Cancelled extends Error {}

interface Job {
  ask: Ask;
  request: string;
  files: Files;
  overruns: Overruns;
  resolve(reply: Reply<Ask>): void;
  reject(cause: Cancelled): void;
}

export function failure<Asked extends Ask>(message: string, hint: string | null = null): Reply<Asked> {
  const fault = { severity: "error" as const, message, hint, owner: null, place: null, remedies: [] };
  return { value: null, messages: [fault], changes: new Map(), outputs: new Map() };
}

export class Lane {
  /** Null while it is idle. `all` is 0 until the work can be counted. */
  readonly progress = signal<{ done: number; all: number } | null>(null);
  #worker: Worker | null = null;
  /** The files that the worker holds. */
  #sent: Files = new Map();
  #queue: Job[] = [];
  #running: Job | null = null;
  #guarded: string | null = null;
  #guardTimer = 0;
  #patienceTimer = 0;

  ask<Asked extends Ask>(ask: Asked, question: Question<Asked>, { files, ...context }: Context): Promise<Reply<Asked>> {
    return new Promise((resolve, reject) => {
      const request = JSON.stringify({ ...context, ...question, ask });
      this.#queue.push({ ask, request, files, overruns: {}, resolve: resolve as Job["resolve"], reject });
      this.#runNext();
    });
  }

  /** Drops the waiting requests of one kind. A running one may finish within `patience`, which saves the worker's proofs. */
  outdate(ask: Ask, patience: number): void {
    this.#drop((job) => job.ask === ask);
    if (this.#running?.ask === ask && !this.#patienceTimer) {
      this.#patienceTimer = window.setTimeout(() => this.#abandon(), patience);
    }
  }

  cancel(): void {
    this.#drop(() => true);
    this.#abandon();
  }

  /** Cancels all, and frees the worker with its copy of the files. */
  close(): void {
    this.cancel();
    this.#endWorker();
  }

  #drop(isUnwanted: (job: Job) => boolean): void {
    for (const job of this.#queue.filter(isUnwanted)) {
      job.reject(new Cancelled());
    }
    this.#queue = this.#queue.filter((job) => !isUnwanted(job));
  }

  #abandon(): void {
    if (this.#running) {
      this.#endWorker();
      this.#running.reject(new Cancelled());
      this.#finish();
    }
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#sent = new Map();
    this.#unguard();
  }

  #finish(): void {
    clearTimeout(this.#patienceTimer);
    this.#patienceTimer = 0;
    this.#running = null;
    this.progress.value = null;
    this.#runNext();
  }

  #runNext(): void {
    const job = this.#running ? undefined : this.#queue.shift();
    if (job) {
      this.#running = job;
      this.progress.value = { done: 0, all: 0 };
      this.#send(job).catch((cause) => this.#fail(String(cause)));
    }
  }

  async #send(job: Job): Promise<void> {
    const module = await engineModule;
    if (job !== this.#running) {
      return;
    }
    const worker = (this.#worker ??= this.#startWorker(module));
    const changes = new Map<string, Bytes | null>();
    for (const path of new Set([...this.#sent.keys(), ...job.files.keys()])) {
      if (this.#sent.get(path) !== job.files.get(path)) {
        changes.set(path, job.files.get(path) ?? null);
      }
    }
    this.#sent = job.files;
    worker.postMessage({ kind: "ask", request: job.request, changes, overruns: job.overruns } satisfies ToWorker);
  }

  #startWorker(module: WebAssembly.Module): Worker {
    const worker = new EngineWorker();
    // Letters of a worker that has been ended may still be on their way.
    worker.onmessage = (event: MessageEvent<FromWorker>) => worker === this.#worker && this.#receive(event.data);
    worker.onerror = (event) => worker === this.#worker && this.#fail(event.message);
    worker.postMessage({ kind: "start", module } satisfies ToWorker);
    return worker;
  }

  #receive(letter: FromWorker): void {
    switch (letter.kind) {
      case "progress":
        this.progress.value = letter;
        break;
      case "guard":
        this.#unguard();
        this.#guarded = letter.work;
        this.#guardTimer = window.setTimeout(() => this.#retryWithout("time", "time"), letter.milliseconds);
        break;
      case "unguard":
        this.#unguard();
        break;
      case "died":
        this.#retryWithout("breakdown", letter.cause);
        break;
      case "answer":
        this.#running?.resolve(replyOf(letter.json, letter.files));
        this.#finish();
    }
  }

  #unguard(): void {
    clearTimeout(this.#guardTimer);
    this.#guarded = null;
  }

  /** A new worker is told to skip the guarded work, so that the engine can name the file that is to blame. */
  #retryWithout(overrun: Overruns[string], cause: string): void {
    const [job, work] = [this.#running, this.#guarded];
    if (!job || !work || Object.keys(job.overruns).length === MOST_OVERRUNS) {
      this.#fail(cause);
      return;
    }
    job.overruns[work] = overrun;
    this.#endWorker();
    this.#send(job).catch((cause) => this.#fail(String(cause)));
  }

  #fail(cause: string): void {
    this.#endWorker();
    this.#running?.resolve(failure(words.value.workerDied, cause));
    this.#finish();
  }
}

function replyOf(json: string, files: [string, Bytes][]): Reply<Ask> {
  const outputs = files.filter(([name]) => name.startsWith(OUTPUT_FOLDER));
  return {
    ...(JSON.parse(json) as Pick<Reply<Ask>, "value" | "messages">),
    changes: new Map(files.filter((file) => !outputs.includes(file))),
    outputs: new Map(outputs.map(([name, bytes]) => [name.slice(OUTPUT_FOLDER.length), bytes])),
  };
}
