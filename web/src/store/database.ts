// The browser's copy of the contests. `docs/browser.md` describes this form, which every later version must open.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Bytes, Changes } from "../protocol";

const NAME = "gridpress";
const VERSION = 1;

export interface ContestRecord {
  id: string;
  name: string;
  /** The path of the contest file. */
  contest: string;
  /** Counts the writes, so that a tab notices those of another. */
  revision: number;
  editedAt: number;
  savedAt: number | null;
  /** The paths that have changed since they were last saved to disk. */
  unsaved: string[];
  /** The steps from `first` to before `next` can be undone, and those from there to before `end` redone. */
  history: { first: number; next: number; end: number };
  /** The real folder, and the time and size of each of its files when they last agreed with the browser's. */
  folder: { handle: FileSystemDirectoryHandle; stamps: Record<string, string> } | null;
}

export interface StoredContest {
  record: ContestRecord;
  files: Map<string, Bytes>;
  /** Each step holds the bytes that undoing or redoing it brings back. */
  steps: Map<number, Changes>;
}

interface Stores extends DBSchema {
  contests: { key: string; value: ContestRecord };
  files: { key: [string, string]; value: Bytes };
  steps: { key: [string, number]; value: [string, Bytes | null][] };
}

const ALL = ["contests", "files", "steps"] as const;
let connection: Promise<IDBPDatabase<Stores>> | undefined;

/** A connection that fails or is closed is made anew the next time. */
async function connect(): Promise<IDBPDatabase<Stores>> {
  connection ??= openDB<Stores>(NAME, VERSION, {
    upgrade(database) {
      database.createObjectStore("contests", { keyPath: "id" });
      database.createObjectStore("files");
      database.createObjectStore("steps");
    },
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      connection = undefined;
    },
    terminated: () => (connection = undefined),
  });
  return connection.catch((cause: unknown) => {
    connection = undefined;
    throw cause;
  });
}

/** Arrays sort after all numbers and texts. */
function keysOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

export async function listContests(): Promise<ContestRecord[]> {
  const records = await (await connect()).getAll("contests");
  return records.sort((one, other) => other.editedAt - one.editedAt);
}

export async function readRecord(id: string): Promise<ContestRecord | undefined> {
  return (await connect()).get("contests", id);
}

export async function readContest(id: string): Promise<StoredContest | undefined> {
  const transaction = (await connect()).transaction(ALL);
  const [files, steps, keys] = [transaction.objectStore("files"), transaction.objectStore("steps"), keysOf(id)];
  const [record, paths, bytes, numbers, changes] = await Promise.all([
    transaction.objectStore("contests").get(id),
    files.getAllKeys(keys),
    files.getAll(keys),
    steps.getAllKeys(keys),
    steps.getAll(keys),
  ]);
  return (
    record && {
      record,
      files: new Map(paths.map(([, path], index) => [path, bytes[index] ?? new Uint8Array()])),
      steps: new Map(numbers.map(([, number], index) => [number, new Map(changes[index])])),
    }
  );
}

/** Writes what differs from `old`, all or nothing. Returns false if the browser's copy is not `old` any more. */
export async function writeContest(old: StoredContest | null, now: StoredContest): Promise<boolean> {
  const { id } = now.record;
  const transaction = (await connect()).transaction(ALL, "readwrite", { durability: "strict" });
  const write = async () => {
    const [contests, files, steps] = [
      transaction.objectStore("contests"),
      transaction.objectStore("files"),
      transaction.objectStore("steps"),
    ];
    if ((await contests.get(id))?.revision !== old?.record.revision) {
      return false;
    }
    try {
      for (const [path, bytes] of differences(old?.files, now.files)) {
        await (bytes ? files.put(bytes, [id, path]) : files.delete([id, path]));
      }
      for (const [number, step] of differences(old?.steps, now.steps)) {
        await (step ? steps.put([...step], [id, number]) : steps.delete([id, number]));
      }
      await contests.put(now.record);
    } catch (cause) {
      // A request that fails ends the transaction itself, but a call that throws does not.
      if (!transaction.error) {
        transaction.abort();
      }
      throw cause;
    }
    return true;
  };
  const [isWritten] = await Promise.all([write(), transaction.done]);
  return isWritten;
}

export async function removeContest(id: string): Promise<void> {
  const transaction = (await connect()).transaction(ALL, "readwrite");
  await Promise.all([
    transaction.objectStore("contests").delete(id),
    transaction.objectStore("files").delete(keysOf(id)),
    transaction.objectStore("steps").delete(keysOf(id)),
    transaction.done,
  ]);
}

function differences<Key, Value>(old: Map<Key, Value> | undefined, now: Map<Key, Value>): [Key, Value | undefined][] {
  const keys = new Set([...(old?.keys() ?? []), ...now.keys()]);
  return [...keys].filter((key) => old?.get(key) !== now.get(key)).map((key) => [key, now.get(key)]);
}
