// The tables in one of the contest's folders, such as the results, and the way to add more.
import type { Session } from "../session/session";
import { takeIn } from "../store/intake";
import { words } from "../words";
import { folderOf } from "./form/Field";
import { FilePicker } from "./parts";
import type { Props } from "./Workspace";

/** The tables in the folder `name` beside the contest file, and one that is called so itself. */
function tablesIn(session: Session, name: string): string[] {
  const start = folderOf(session.project.contest.value) + name;
  const isIn = (path: string) => path.startsWith(`${start}/`) || path.replace(/\.\w+$/, "") === start;
  return [...session.project.files.value.keys()].filter((path) => isIn(path) && !/\.(pdf|toml)$/.test(path)).sort();
}

/** Without those that the user has left out. */
export function tablesOf(session: Session, name: string): string[] {
  return tablesIn(session, name).filter((path) => !session.leftOut.value.includes(path));
}

export function Tables({
  session,
  name,
  label,
  onChange,
}: Props & { name: string; label: string; onChange: () => void }) {
  const { project, leftOut } = session;
  const toggle = (path: string, isUsed: boolean) => {
    leftOut.value = isUsed ? leftOut.value.filter((other) => other !== path) : [...leftOut.value, path];
    onChange();
  };
  // A newer export of the same name replaces the older, which undoing brings back.
  const add = async (chosen: File[]) => {
    const [folder, files] = [`${folderOf(project.contest.value)}${name}/`, await takeIn(chosen)];
    await project.change(() => new Map([...files].map(([path, bytes]) => [folder + path, bytes])));
    onChange();
  };
  return (
    <div class="row">
      {tablesIn(session, name).map((path) => (
        <span class="chip" key={path}>
          <input
            type="checkbox"
            aria-label={path}
            checked={!leftOut.value.includes(path)}
            onChange={(event) => toggle(path, event.currentTarget.checked)}
          />
          <button class="link" onClick={() => session.go({ screen: "files", path })}>
            {path}
          </button>
          <button
            class="link"
            aria-label={`${words.value.remove}: ${path}`}
            onClick={() => void project.change(() => new Map([[path, null]]))}
          >
            ✕
          </button>
        </span>
      ))}
      <FilePicker label={label} isMultiple onPick={(files) => void session.attempt(() => add(files))} />
    </div>
  );
}
