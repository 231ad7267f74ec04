// Runs the engine off the page's thread, one request at a time.
import init, { Engine } from "../../generated/engine.js";
import type { Bytes } from "../protocol";
import type { FromWorker, Overruns, ToWorker } from "./letters";

let engine: Promise<Engine> | undefined;
let overruns: Overruns = {};
let guardsByLimit = new Map<number, number>();
let panic = "";

function send(letter: FromWorker, transfer: Transferable[] = []): void {
  self.postMessage(letter, { transfer });
}

/** `web/engine/src/lib.rs` calls these. */
const host = {
  progress: (done: number, all: number) => send({ kind: "progress", done, all }),
  guard(milliseconds: number): string | undefined {
    const number = (guardsByLimit.get(milliseconds) ?? 0) + 1;
    guardsByLimit.set(milliseconds, number);
    const work = `${milliseconds} ${number}`;
    if (!overruns[work]) {
      send({ kind: "guard", work, milliseconds });
    }
    return overruns[work];
  },
  unguard: () => send({ kind: "unguard" }),
  panicked: (message: string) => (panic = message),
};
Object.assign(globalThis, { host });

async function start(module: WebAssembly.Module): Promise<Engine> {
  const exports = (await init({ module_or_path: module })) as unknown as { __wasm_call_ctors(): void };
  // This registers the types and rules.
  exports.__wasm_call_ctors();
  return Engine.start();
}

async function receive(letter: ToWorker): Promise<void> {
  if (letter.kind === "start") {
    engine = start(letter.module);
    return;
  }
  const running = await engine;
  if (!running) {
    throw new Error("the engine has not been started");
  }
  for (const [path, bytes] of letter.changes) {
    running.put(path, bytes);
  }
  overruns = letter.overruns;
  guardsByLimit = new Map();
  const answer = running.answer(letter.request);
  const files = answer.names().map((name, index): [string, Bytes] => [name, answer.take(index) as Bytes]);
  const json = answer.json();
  answer.free();
  send(
    { kind: "answer", json, files },
    files.map(([, bytes]) => bytes.buffer),
  );
}

self.onmessage = (event: MessageEvent<ToWorker>) => {
  receive(event.data).catch((cause) => send({ kind: "died", cause: panic || String(cause) }));
};
