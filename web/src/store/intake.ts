// Takes files in from a folder, a zip or a file dialog, within the limits.
import { unzipSync } from "fflate";
import { basics } from "../engine/reference";
import type { Bytes, Limits } from "../protocol";
import { words } from "../words";

/** A fault in what the user has chosen, in words for them. */
export class Refusal extends Error {}

async function limits(): Promise<Limits> {
  const { value, messages } = await basics;
  if (!value) {
    throw new Refusal(messages[0]?.message);
  }
  return value.limits;
}

/** Hidden folders and outputs are left out, but for a built password, which may be the last copy. */
export function belongs(path: string): boolean {
  const parts = path.split("/");
  const isLitter = parts.some(
    (part) => (part.startsWith(".") && part !== ".gitignore") || part === "__MACOSX" || part === "Thumbs.db",
  );
  return !isLitter && (!parts.slice(0, -1).includes("out") || parts.at(-1) === "password.txt");
}

/** Refuses a path that would lead out of the contest's folder once it is saved. */
export function plainPath(typed: string): string {
  const parts = typed
    .normalize("NFC")
    .split(/[/\\]/)
    .filter((part, index) => part !== "." && (part !== "" || index === 0));
  if (parts.length === 0 || parts.some((part) => part === "" || part === ".." || part.includes(":"))) {
    throw new Refusal(words.value.badPath(typed));
  }
  return parts.join("/");
}

/** Gives a check that is shown each file's path and size before the file is read. */
export async function allowance(): Promise<(path: string, size: number) => void> {
  const { file_bytes, files, folder_bytes } = await limits();
  let [count, bytes] = [0, 0];
  return (path, size) => {
    [count, bytes] = [count + 1, bytes + size];
    if (size > file_bytes) {
      throw new Refusal(words.value.fileTooLarge(path, file_bytes / 1e6));
    }
    if (count > files || bytes > folder_bytes) {
      throw new Refusal(words.value.folderTooLarge(files, folder_bytes / 1e6));
    }
  };
}

export async function bytesOf(file: Blob): Promise<Bytes> {
  return new Uint8Array(await file.arrayBuffer());
}

/** The chosen files by their paths, with any zip unpacked. */
export async function takeIn(chosen: File[]): Promise<Map<string, Bytes>> {
  const [admit, files] = [await allowance(), new Map<string, Bytes>()];
  for (const file of chosen) {
    const path = plainPath(file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name);
    if (chosen.length === 1 && /\.zip$/i.test(path)) {
      (await allowance())(path, file.size);
      return unpack(path, await bytesOf(file), admit);
    }
    if (belongs(path)) {
      admit(path, file.size);
      files.set(path, await bytesOf(file));
    }
  }
  return files;
}

/** No entry is unpacked beyond the size that it states. */
function unpack(name: string, zip: Bytes, admit: (path: string, size: number) => void): Map<string, Bytes> {
  const seen = new Set<string>();
  const filter = (entry: { name: string; size: number; originalSize: number }) => {
    if (/[/\\]$/.test(entry.name) || !belongs(plainPath(entry.name))) {
      return false;
    }
    if (seen.size === seen.add(plainPath(entry.name)).size) {
      throw new Refusal(words.value.doubledInZip(entry.name));
    }
    admit(entry.name, Math.max(entry.size, entry.originalSize));
    return true;
  };
  try {
    return new Map(Object.entries(unzipSync(zip, { filter })).map(([path, bytes]) => [plainPath(path), bytes]));
  } catch (cause) {
    throw cause instanceof Refusal ? cause : new Refusal(words.value.badZip(name));
  }
}

/** Without the folders that all files lie in. */
export function withoutSharedFolder(files: Map<string, Bytes>): Map<string, Bytes> {
  const [first = ""] = files.keys();
  const folder = first.slice(0, first.indexOf("/") + 1);
  if (!folder || [...files.keys()].some((path) => !path.startsWith(folder))) {
    return files;
  }
  return withoutSharedFolder(new Map([...files].map(([path, bytes]) => [path.slice(folder.length), bytes])));
}
