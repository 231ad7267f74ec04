// An open contest: the list, the work in hand, and the pages.
import { useEffect } from "preact/hooks";
import { numberOf } from "../protocol";
import { moveIntoFolder, show } from "../session/opening";
import type { Session } from "../session/session";
import { WRITING } from "../store/folder";
import { words } from "../words";
import { AddPuzzle } from "./AddPuzzle";
import { FilesScreen } from "./FilesScreen";
import { HandOut } from "./HandOut";
import { savedState } from "./Home";
import { Messages } from "./Messages";
import { Pages } from "./Pages";
import { LanguageChoice } from "./parts";
import { PuzzleScreen } from "./puzzle/PuzzleScreen";
import { Score } from "./Score";
import { Settings } from "./Settings";
import { Sidebar } from "./Sidebar";
import { Testing } from "./Testing";

export interface Props {
  session: Session;
}

export function Workspace({ session }: Props) {
  const text = words.value;
  const { project, pane, notices, view } = session;
  const { name } = project.state.value.record;

  useEffect(() => void (document.title = `${name} – gridpress`), [name]);
  useEffect(() => {
    // There is one history for all edits, so it takes the place of a field's own.
    const onKey = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      const isScratch =
        event.target instanceof HTMLElement &&
        event.target.matches("input, textarea") &&
        !event.target.closest(".field");
      if (
        !(event.ctrlKey || event.metaKey) ||
        event.altKey ||
        !["z", "y", "s"].includes(key) ||
        (isScratch && key !== "s")
      ) {
        return;
      }
      event.preventDefault();
      void (key === "s" ? session.saveZip() : project.step(key === "y" || event.shiftKey ? 1 : -1));
    };
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);

  const screen = view.value;
  return (
    <div class="workspace" data-pane={pane.value}>
      <TopBar session={session} />
      <Banners session={session} />
      <Sidebar session={session} />
      <main class="work" key={"owner" in screen ? `${screen.screen} ${numberOf(screen.owner)}` : screen.screen}>
        {notices.value.length > 0 && (
          <div class="notices" role="alert">
            <Messages session={session} messages={notices.value} />
            <button onClick={() => (notices.value = [])}>{text.close}</button>
          </div>
        )}
        <Screen session={session} />
      </main>
      <Pages session={session} />
      <nav class="panes" aria-label={text.panes.label}>
        {(["list", "work", "pages"] as const).map((name) => (
          <button key={name} data-shows={name} aria-pressed={pane.value === name} onClick={() => (pane.value = name)}>
            {text.panes[name]}
          </button>
        ))}
      </nav>
    </div>
  );
}

function Screen({ session }: Props) {
  const view = session.view.value;
  switch (view.screen) {
    case "puzzle":
      return <PuzzleScreen session={session} owner={view.owner} />;
    case "add":
      return <AddPuzzle session={session} owner={view.owner} />;
    case "settings":
      return <Settings session={session} owner={view.owner} />;
    case "files":
      return <FilesScreen session={session} path={view.path} line={view.line} />;
    case "testing":
      return <Testing session={session} />;
    case "hand-out":
      return <HandOut session={session} />;
    case "score":
      return <Score session={session} />;
  }
}

function TopBar({ session }: Props) {
  const text = words.value;
  const { project } = session;
  const { record } = project.state.value;
  const { first, next, end } = record.history;
  const leave = async () => {
    await session.synchronise();
    if (!session.isAtRisk() || confirm(text.leaveUnkept)) {
      show(null);
    }
  };
  return (
    <header class="top">
      <button class="brand" title={text.allContests} onClick={() => void leave()}>
        gridpress
      </button>
      <h1>{record.name}</h1>
      <button disabled={next === first} onClick={() => void project.step(-1)}>
        {text.undo}
      </button>
      <button disabled={next === end} onClick={() => void project.step(1)}>
        {text.redo}
      </button>
      <span class={`saved ${record.unsaved.length > 0 ? "unsaved" : "quiet"}`} title={text.noBackup}>
        {record.folder && `${record.folder.handle.name}/: `}
        {savedState(record)}
      </span>
      {!record.folder && window.showDirectoryPicker && (
        <button class="wide-only" onClick={() => void session.attempt(() => moveIntoFolder(session))}>
          {text.keepInFolder}
        </button>
      )}
      <button class="primary" title={text.zipIsSecret} onClick={() => void session.saveZip()}>
        {text.saveZip}
      </button>
      <LanguageChoice />
    </header>
  );
}

function Banners({ session }: Props) {
  const text = words.value;
  const { project, folderFault } = session;
  const allow = async () => {
    await project.state.value.record.folder?.handle.requestPermission(WRITING);
    await session.synchronise();
  };
  return (
    <div class="banners">
      {project.storageFault.value && (
        <p class="banner" role="alert">
          {project.storageFault.value === "QuotaExceededError" ? text.storageFull : text.noStorage}{" "}
          <button onClick={() => void session.saveZip()}>{text.saveZip}</button>
        </p>
      )}
      {folderFault.value && (
        <p class="banner" role="alert">
          {folderFault.value === "permission" ? text.folderNeedsPermission : text.folderFault(folderFault.value)}{" "}
          <button onClick={() => void session.attempt(allow)}>{text.reconnect}</button>{" "}
          <button onClick={() => void project.note({ folder: null }).then(() => session.synchronise())}>
            {text.forgetFolder}
          </button>
        </p>
      )}
    </div>
  );
}
