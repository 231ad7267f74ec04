// What the page and a worker send each other.
import type { Bytes, Changes } from "../protocol";

/** Guarded work that a worker did not survive, by its time limit and its number among the work with that limit. */
export type Overruns = Record<string, "time" | "breakdown">;

export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module }
  | { kind: "ask"; request: string; changes: Changes; overruns: Overruns };

export type FromWorker =
  | { kind: "progress"; done: number; all: number }
  | { kind: "guard"; work: string; milliseconds: number }
  | { kind: "unguard" }
  | { kind: "answer"; json: string; files: [string, Bytes][] }
  | { kind: "died"; cause: string };
