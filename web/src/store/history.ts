// A contest's next state, after a change or a step back or forth. Nothing here changes the state that it is given.
import type { Bytes, Changes, Files } from "../protocol";
import type { StoredContest } from "./database";

const MOST_STEPS = 500;
/** The last step is kept whatever its size. */
const MOST_BYTES = 100_000_000;

export function isSame(one: Bytes | null | undefined, other: Bytes | null | undefined): boolean {
  return one && other
    ? one.length === other.length && one.every((byte, index) => byte === other[index])
    : !one && !other;
}

/** The changes that leave a file other than it is. */
export function effective(files: Files, changes: Changes): Changes {
  return new Map([...changes].filter(([path, bytes]) => !isSame(files.get(path), bytes)));
}

function inverse(files: Files, changes: Changes): Changes {
  return new Map([...changes.keys()].map((path) => [path, files.get(path) ?? null]));
}

/** A change that cannot be undone, such as a new password. */
export function applied(state: StoredContest, changes: Changes): StoredContest {
  const files = new Map(state.files);
  for (const [path, bytes] of changes) {
    if (bytes) {
      files.set(path, bytes);
    } else {
      files.delete(path);
    }
  }
  const unsaved = [...new Set([...state.record.unsaved, ...changes.keys()])];
  return { ...state, files, record: { ...state.record, unsaved, editedAt: Date.now() } };
}

/** A change as a step of its own, or as part of the last one. */
export function recorded(state: StoredContest, changes: Changes, joinsLast: boolean): StoredContest {
  let { first, next } = state.record.history;
  const steps = new Map([...state.steps].filter(([number]) => number < next));
  const last = joinsLast ? steps.get(next - 1) : undefined;
  next += last ? 0 : 1;
  steps.set(next - 1, new Map([...inverse(state.files, changes), ...(last ?? [])]));
  let bytes = [...steps.values()].reduce((sum, step) => sum + sizeOf(step), 0);
  for (; steps.size > MOST_STEPS || (bytes > MOST_BYTES && steps.size > 1); first++) {
    bytes -= sizeOf(steps.get(first));
    steps.delete(first);
  }
  const { files, record } = applied(state, changes);
  return { files, steps, record: { ...record, history: { first, next, end: next } } };
}

/** Undoes a step, or redoes one. Null if there is none. */
export function stepped(state: StoredContest, direction: -1 | 1): StoredContest | null {
  const { history } = state.record;
  const number = direction < 0 ? history.next - 1 : history.next;
  const step = state.steps.get(number);
  if (!step) {
    return null;
  }
  const steps = new Map(state.steps).set(number, inverse(state.files, step));
  const { files, record } = applied(state, step);
  return { files, steps, record: { ...record, history: { ...history, next: history.next + direction } } };
}

function sizeOf(step: Changes | undefined): number {
  return [...(step?.values() ?? [])].reduce((sum, bytes) => sum + (bytes?.length ?? 0), 0);
}
