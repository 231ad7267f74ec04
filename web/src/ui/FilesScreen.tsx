// The contest's files, which are all that there is of it.
import type { Start } from "../protocol";
import { download } from "../store/download";
import { takeIn } from "../store/intake";
import { words } from "../words";
import { folderOf } from "./form/Field";
import { FilePicker, Prompt } from "./parts";
import { TextEditor } from "./text/TextEditor";
import type { Props } from "./Workspace";

const BINARY = /\.(png|jpe?g|pdf|ttf|otf|ttc|xlsx|ods|zip)$/i;

export function FilesScreen({ session, path, line }: Props & { path: string; line?: number }) {
  const text = words.value;
  const { project } = session;
  const bytes = project.files.value.get(path);
  const open = (path: string | undefined) => path !== undefined && session.go({ screen: "files", path });
  const start = async (start: Start) => open((await session.start(start))[0]);
  const add = async (chosen: File[]) => {
    const [folder, files] = [folderOf(path), await takeIn(chosen)];
    await project.change(() => new Map([...files].map(([name, bytes]) => [folder + name, bytes])));
  };
  const remove = async () => {
    await project.change(() => new Map([[path, null]]));
    open(project.contest.value);
  };
  const isOther = path !== project.contest.value;
  return (
    <div class="files">
      <header class="heading">
        <select
          class="grow code"
          aria-label={text.file}
          value={path}
          onChange={(event) => open(event.currentTarget.value)}
        >
          {[...project.files.value.keys()].sort().map((name) => (
            <option value={name} key={name}>
              {name}
            </option>
          ))}
        </select>
        {bytes && <button onClick={() => download(path.slice(folderOf(path).length), bytes)}>{text.download}</button>}
        {isOther && path.endsWith(".toml") && (
          <button onClick={() => void project.note({ contest: path })}>{text.useAsContest}</button>
        )}
        {isOther && bytes && <button onClick={() => void remove()}>{text.remove}</button>}
      </header>
      <div class="row">
        <FilePicker label={text.addFiles} isMultiple onPick={(files) => void session.attempt(() => add(files))} />
        <Prompt label={text.newScript} hint="no-primes" onAnswer={(name) => void start({ what: "rule", name })} />
        <Prompt label={text.newLanguage} hint="fr" onAnswer={(name) => void start({ what: "language", name })} />
        <Prompt label={text.newLayout} hint="classic" onAnswer={(name) => void start({ what: "layout", name })} />
      </div>
      {bytes &&
        (BINARY.test(path) ? (
          <p class="quiet">{text.noText}</p>
        ) : (
          <TextEditor session={session} path={path} line={line} key={path} />
        ))}
    </div>
  );
}
