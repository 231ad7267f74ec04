// The ways in which a contest comes to be open.
import { effect, signal } from "@preact/signals";
import { contextOf, reference } from "../engine/reference";
import { type Bytes, type Files, type Start, CONTEST } from "../protocol";
import type { ContestRecord } from "../store/database";
import { WRITING, listFolder, stampOf } from "../store/folder";
import { Refusal, bytesOf, takeIn, withoutSharedFolder } from "../store/intake";
import { Project } from "../store/project";
import { words } from "../words";
import { Session } from "./session";

export const opened = signal<Session | null>(null);

export function show(project: Project | null): void {
  opened.value?.close();
  opened.value = project && new Session(project);
}

/** The address names the contest, so that a reload comes back to it. */
export async function resume(): Promise<void> {
  const id = location.hash.slice(1);
  show(id ? await Project.open(id).catch(() => null) : null);
  effect(() => {
    const record = opened.value?.project.state.value.record;
    if (location.hash.slice(1) !== (record?.id ?? "")) {
      history.replaceState(null, "", `#${record?.id ?? ""}`);
    }
    if (opened.value?.project.isRemoved.value) {
      show(null);
    }
  });
}

async function create(files: Files, savedAt: number | null, folder: ContestRecord["folder"]): Promise<void> {
  const contest = (await reference.ask("contests", {}, contextOf(files))).value?.[0];
  if (contest === undefined) {
    throw new Refusal(words.value.noContestFile);
  }
  show(await Project.create(files, { name: contest, contest, savedAt, folder }));
}

export async function startContest(start: Start): Promise<void> {
  const { changes, messages } = await reference.ask("start", start, contextOf());
  if (messages[0]) {
    throw new Refusal(messages[0].message);
  }
  await create(changes, null, null);
  if (start.what === "empty") {
    opened.value?.go({ screen: "add", owner: CONTEST });
  }
}

export async function openFiles(chosen: File[]): Promise<void> {
  const savedAt = chosen.reduce((latest, file) => Math.max(latest, file.lastModified), 0);
  await create(withoutSharedFolder(await takeIn(chosen)), savedAt, null);
}

/** Null if the user has changed their mind. */
export async function pickFolder(): Promise<FileSystemDirectoryHandle | null> {
  try {
    return (await window.showDirectoryPicker?.(WRITING)) ?? null;
  } catch (cause) {
    if (cause instanceof DOMException && cause.name === "AbortError") {
      return null;
    }
    throw cause;
  }
}

export async function openFolder(): Promise<void> {
  const handle = await pickFolder();
  if (!handle) {
    return;
  }
  const [files, stamps] = [new Map<string, Bytes>(), new Map<string, string>()];
  for (const [path, file] of await listFolder(handle)) {
    files.set(path, await bytesOf(file));
    stamps.set(path, stampOf(file));
  }
  await create(files, Date.now(), { handle, stamps: Object.fromEntries(stamps) });
}

/** From now on the contest is kept in a real folder too, which must be empty. */
export async function moveIntoFolder(session: Session): Promise<void> {
  const handle = await pickFolder();
  if (!handle) {
    return;
  }
  if ((await listFolder(handle)).size > 0) {
    throw new Refusal(words.value.folderNotEmpty);
  }
  await session.project.note({ folder: { handle, stamps: {} }, unsaved: [...session.project.files.value.keys()] });
  await session.synchronise();
}
