// Keeps a contest and a real folder alike, in browsers that lend a page one.
import type { Bytes } from "../protocol";
import type { StoredContest } from "./database";
import { applied, effective, isSame, recorded } from "./history";
import { allowance, belongs, bytesOf } from "./intake";

declare global {
  interface Window {
    showDirectoryPicker?(options: { mode: "readwrite" }): Promise<FileSystemDirectoryHandle>;
  }
  interface FileSystemHandle {
    queryPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
    requestPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
  }
}

export const WRITING = { mode: "readwrite" } as const;

/** Passwords and records of what was handed out. Undoing never takes away those that the command line has written. */
const RECORD = /password|\.(lock|built)$/;

export function stampOf(file: File): string {
  return `${file.lastModified} ${file.size}`;
}

export async function listFolder(root: FileSystemDirectoryHandle): Promise<Map<string, File>> {
  const [admit, files] = [await allowance(), new Map<string, File>()];
  const visit = async (folder: FileSystemDirectoryHandle, prefix: string): Promise<void> => {
    for await (const entry of folder.values()) {
      const path = (prefix + entry.name).normalize("NFC");
      if (entry.kind === "directory" && !entry.name.startsWith(".")) {
        admit(path, 0);
        await visit(entry, `${path}/`);
      } else if (entry.kind === "file" && belongs(path) && !path.endsWith(".crswap")) {
        const file = await entry.getFile();
        admit(path, file.size);
        files.set(path, file);
      }
    }
  };
  await visit(root, "");
  return files;
}

/** The browser replaces the file only once all of it is written. Returns its stamp. */
async function write(
  root: FileSystemDirectoryHandle,
  path: string,
  bytes: Bytes | undefined,
): Promise<string | undefined> {
  const parts = path.split("/");
  const name = parts.pop() ?? "";
  let folder = root;
  for (const part of parts) {
    folder = await folder.getDirectoryHandle(part, { create: true });
  }
  if (!bytes) {
    await folder.removeEntry(name);
    return undefined;
  }
  const handle = await folder.getFileHandle(name, { create: true });
  const stream = await handle.createWritable();
  await stream.write(bytes);
  await stream.close();
  return stampOf(await handle.getFile());
}

function freeName(path: string, isTaken: (path: string) => boolean): string {
  for (let number = 1; ; number++) {
    const name = `${path}.from-browser-${number}`;
    if (!isTaken(name)) {
      return name;
    }
  }
}

/**
 * Reads what has changed on disk, as a step that can be undone, and writes what has changed here. Where both have,
 * the file on disk stays, and the browser's version is put beside it and named in `rivals`. Null if all is alike.
 */
export async function synchronised(state: StoredContest, rivals: string[]): Promise<StoredContest | null> {
  const { folder } = state.record;
  if (!folder) {
    return null;
  }
  const [onDisk, unsaved, stamps] = [
    await listFolder(folder.handle),
    new Set(state.record.unsaved),
    new Map<string, string>(),
  ];
  const incoming = new Map<string, Bytes | null>();
  for (const path of new Set([...onDisk.keys(), ...Object.keys(folder.stamps)])) {
    const file = onDisk.get(path);
    if (file) {
      stamps.set(path, stampOf(file));
    }
    if (stamps.get(path) === folder.stamps[path] || (!file && unsaved.has(path))) {
      continue;
    }
    const [theirs, ours] = [file ? await bytesOf(file) : null, state.files.get(path)];
    incoming.set(path, theirs);
    if (unsaved.delete(path) && ours && !isSame(ours, theirs)) {
      const copy = freeName(path, (name) => onDisk.has(name) || state.files.has(name));
      incoming.set(copy, ours);
      unsaved.add(copy);
      rivals.push(copy);
    }
  }
  if (incoming.size === 0 && unsaved.size === 0) {
    return null;
  }
  const changes = [...effective(state.files, incoming)];
  const [records, edits] = [true, false].map(
    (wanted) => new Map(changes.filter(([path]) => RECORD.test(path) === wanted)),
  );
  let next = records?.size ? applied(state, records) : state;
  next = edits?.size ? recorded(next, edits, false) : next;
  // An older password is saved beside a new one, and must be on disk first. Its name is the longer.
  for (const path of [...unsaved].sort((one, other) => other.length - one.length)) {
    const stamp =
      next.files.has(path) || onDisk.has(path) ? await write(folder.handle, path, next.files.get(path)) : undefined;
    if (stamp) {
      stamps.set(path, stamp);
    } else {
      stamps.delete(path);
    }
  }
  return {
    ...next,
    record: {
      ...next.record,
      unsaved: [],
      savedAt: Date.now(),
      folder: { ...folder, stamps: Object.fromEntries(stamps) },
    },
  };
}
