// The first screen: the contests in this browser, and the ways to another.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { basics } from "../engine/reference";
import { openFiles, openFolder, show, startContest } from "../session/opening";
import { type ContestRecord, listContests, removeContest } from "../store/database";
import { Refusal } from "../store/intake";
import { Project, news } from "../store/project";
import { words } from "../words";
import { FilePicker, LanguageChoice, moment } from "./parts";

export function Home() {
  const text = words.value;
  const contests = useSignal<ContestRecord[]>([]);
  const samples = useSignal<string[] | null>(null);
  const fault = useSignal<string | null>(null);
  const hasStorage = useSignal(true);

  const list = () =>
    void listContests().then(
      (records) => (contests.value = records),
      () => (hasStorage.value = false),
    );
  useEffect(() => {
    document.title = "gridpress";
    list();
    void basics.then(({ value, messages: [failure] }) => {
      samples.value = value?.samples ?? null;
      fault.value = failure ? `${failure.message} (${failure.hint})` : null;
    });
    news.addEventListener("message", list);
    return () => news.removeEventListener("message", list);
  }, []);

  const attempt = (work: Promise<unknown>) =>
    void work.catch((cause) => (fault.value = cause instanceof Refusal ? cause.message : String(cause)));
  const remove = async ({ id, name, unsaved }: ContestRecord) => {
    if (confirm(unsaved.length > 0 ? text.removeUnsaved(name) : text.removeSaved(name))) {
      await removeContest(id);
      news.postMessage(id);
      list();
    }
  };

  return (
    <main
      class="home"
      onDrop={(event) => event.dataTransfer?.files.length && attempt(openFiles([...event.dataTransfer.files]))}
    >
      <header>
        <h1>gridpress</h1>
        <LanguageChoice />
      </header>
      <p class="lead">{text.lead}</p>
      <p class="quiet">{text.privacy}</p>
      {!hasStorage.value && (
        <p class="banner" role="alert">
          {text.noStorage}
        </p>
      )}
      {fault.value && (
        <p class="banner" role="alert">
          {fault.value}
        </p>
      )}

      {contests.value.length > 0 && (
        <section class="card">
          <h2>{text.inThisBrowser}</h2>
          <ul class="contests">
            {contests.value.map((record) => (
              <li key={record.id}>
                <button class="link" onClick={() => attempt(Project.open(record.id).then(show))}>
                  {record.name}
                </button>
                <span class="quiet">{text.editedAt(moment(record.editedAt))}</span>
                <span class={record.unsaved.length > 0 ? "unsaved" : "quiet"}>{savedState(record)}</span>
                <button onClick={() => attempt(remove(record))}>{text.removeFromBrowser}</button>
              </li>
            ))}
          </ul>
          <p class="quiet">{text.noBackup}</p>
        </section>
      )}

      <div class="columns">
        <section class="card">
          <h2>{text.begin}</h2>
          <p>
            <button class="primary" disabled={!samples.value} onClick={() => attempt(startContest({ what: "empty" }))}>
              {text.newContest}
            </button>
          </p>
          <h3>{text.fromSample}</h3>
          <div class="row">
            {samples.value?.map((name) => (
              <button key={name} onClick={() => attempt(startContest({ what: "contest", name }))}>
                {text.samples[name] ?? name}
              </button>
            )) ?? <progress aria-label={text.starting} />}
          </div>
        </section>
        <section class="card">
          <h2>{text.openExisting}</h2>
          <div class="row">
            <FilePicker label={text.openZip} isMultiple onPick={(files) => attempt(openFiles(files))} />
            {window.showDirectoryPicker ? (
              <button onClick={() => attempt(openFolder())}>{text.workOnFolder}</button>
            ) : (
              <FilePicker label={text.copyFolder} isFolder onPick={(files) => attempt(openFiles(files))} />
            )}
          </div>
          <p class="quiet">{text.openHelp}</p>
        </section>
      </div>
    </main>
  );
}

export function savedState({ savedAt, unsaved }: ContestRecord): string {
  if (savedAt === null) {
    return words.value.neverSaved;
  }
  return unsaved.length > 0 ? words.value.changedSince(moment(savedAt)) : words.value.savedAt(moment(savedAt));
}
