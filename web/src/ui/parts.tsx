// Small parts that many screens use.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Lane } from "../engine/lane";
import type { Files, Picture, Status } from "../protocol";
import { download } from "../store/download";
import { language, setLanguage, words } from "../words";

/** As an image, a picture can neither run a script nor load anything. */
export function useAddress(picture: Picture | null | undefined): string | undefined {
  return useMemo(() => (picture ? `data:image/svg+xml,${encodeURIComponent(picture.svg)}` : undefined), [picture?.svg]);
}

export function Figure({ picture, caption }: { picture: Picture | null | undefined; caption: string }) {
  const address = useAddress(picture);
  if (!picture) {
    return null;
  }
  const [left, , right] = picture.area;
  return (
    <figure class="figure">
      <img src={address} alt={caption} style={{ width: `${(right - left) * 1.9}rem` }} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

const STATUS_SIGNS: Record<Status, string> = {
  unique: "✓",
  unchecked: "○",
  unproven: "?",
  multiple: "2",
  none: "0",
  wrong: "✕",
  invalid: "!",
};

export function StatusSign({ status }: { status: Status | undefined }) {
  return (
    <span
      class={`sign ${status ?? "unknown"}`}
      role="img"
      aria-label={status ? words.value.status[status] : words.value.proving}
    >
      {status ? STATUS_SIGNS[status] : "…"}
    </span>
  );
}

/** Shows a lane's work while there is any, and lets the user end it. */
export function Busy({ lane, label }: { lane: Lane; label: string }) {
  const progress = lane.progress.value;
  return (
    progress && (
      <span class="busy">
        {label}
        {progress.all > 1 ? (
          <progress aria-label={label} max={progress.all} value={progress.done} />
        ) : (
          <progress aria-label={label} />
        )}
        <button onClick={() => lane.cancel()}>{words.value.cancel}</button>
      </span>
    )
  );
}

interface PickerProps {
  label: string;
  accept?: string;
  isFolder?: boolean;
  isMultiple?: boolean;
  onPick: (files: File[]) => void;
}

export function FilePicker({ label, accept, isFolder, isMultiple, onPick }: PickerProps) {
  const pick = (input: HTMLInputElement) => {
    const files = [...(input.files ?? [])];
    // The same file may be chosen again.
    input.value = "";
    if (files.length > 0) {
      onPick(files);
    }
  };
  return (
    <label class="button">
      {label}
      <input
        class="unseen"
        type="file"
        accept={accept}
        multiple={isMultiple}
        ref={(input) => void input?.toggleAttribute("webkitdirectory", !!isFolder)}
        onChange={(event) => pick(event.currentTarget)}
      />
    </label>
  );
}

/** A button that opens a line to type into. */
export function Prompt({ label, hint, onAnswer }: { label: string; hint?: string; onAnswer: (typed: string) => void }) {
  const isOpen = useSignal(false);
  if (!isOpen.value) {
    return <button onClick={() => (isOpen.value = true)}>{label}…</button>;
  }
  const submit = (form: HTMLFormElement) => {
    isOpen.value = false;
    onAnswer(form.querySelector("input")?.value.trim() ?? "");
  };
  return (
    <form
      class="row"
      onSubmit={(event) => (event.preventDefault(), submit(event.currentTarget))}
      onKeyDown={(event) => event.key === "Escape" && (isOpen.value = false)}
    >
      <label class="row">
        {label}
        <input required placeholder={hint} ref={focus} />
      </label>
      <button class="primary">{words.value.ok}</button>
    </form>
  );
}

export function focus(element: HTMLElement | null): void {
  element?.focus();
}

export function Section({
  title,
  isOpen = false,
  children,
}: {
  title: string;
  isOpen?: boolean;
  children: ComponentChildren;
}) {
  const isShown = useSignal(isOpen);
  useEffect(() => void (isShown.value ||= isOpen), [isOpen]);
  return (
    <details class="card" open={isShown.value} onToggle={(event) => (isShown.value = event.currentTarget.open)}>
      <summary>{title}</summary>
      {isShown.value && children}
    </details>
  );
}

export function Downloads({ files }: { files: Files }) {
  return (
    <ul class="downloads">
      {[...files].map(([name, bytes]) => (
        <li key={name}>
          <button class="link" onClick={() => download(name, bytes)}>
            {name}
          </button>
          <span class="quiet">{Math.ceil(bytes.length / 1000)} KB</span>
        </li>
      ))}
    </ul>
  );
}

/** The files in one folder, under their names within it. */
export function within(files: Files, folder: string): Files {
  return new Map(
    [...files]
      .filter(([path]) => path.startsWith(`${folder}/`))
      .map(([path, bytes]) => [path.slice(folder.length + 1), bytes]),
  );
}

export function LanguageChoice() {
  return (
    <select
      class="language"
      aria-label={words.value.language}
      value={language.value}
      onChange={(event) => setLanguage(event.currentTarget.value)}
    >
      <option value="en">English</option>
      <option value="de">Deutsch</option>
    </select>
  );
}

export function moment(time: number): string {
  return new Date(time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}

/** A message, with what stands between backticks set as code. */
export function Prose({ text }: { text: string }) {
  return <>{text.split("`").map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>;
}
