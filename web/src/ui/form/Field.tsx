// One field of the contest file as an input. What is typed goes into the file at once.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { type Change, type Fields, type Message, type Owner, type Plain, type Written, numberOf } from "../../protocol";
import { takeIn } from "../../store/intake";
import { words } from "../../words";
import { FilePicker, Prose } from "../parts";
import type { Props } from "../Workspace";
import { type Widget, suited } from "./widgets";

/** What the fields of one form share. */
export interface Form extends Props {
  owner: Owner;
  fields: Fields;
  /** Whether `fields` are those of the files as they are now. */
  isCurrent: boolean;
  messages: Message[];
}

interface FieldProps {
  form: Form;
  path: string[];
  widget: Widget;
  help?: string;
}

const ENDINGS = { file: ".svg,.png,.jpg,.jpeg,.pdf", table: ".csv,.tsv,.txt,.xlsx,.ods" };

export function writtenAt(fields: Fields | null | undefined, [name = "", ...rest]: string[]): Written | undefined {
  return rest.length === 0 ? fields?.[name] : writtenAt(fields?.[name]?.fields, rest);
}

export function labelOf(name: string): string {
  return words.value.fields[name] ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

export function Field({ form, path, widget: wanted, help }: FieldProps) {
  const id = useId();
  const written = writtenAt(form.fields, path);
  const widget = suited(wanted, written?.value);
  const place = written?.place;
  const faults = form.messages.filter(
    (message) =>
      place &&
      message.place?.file === place.file &&
      message.place.line >= place.line &&
      message.place.line <= place.last_line &&
      message.message.includes(`\`${path.at(-1)}\``),
  );
  const isWide = widget.kind === "lines" || (widget.kind === "text" && widget.isLong);
  return (
    <div class={isWide ? "field wide" : "field"} data-field={path.join(".")}>
      <label for={id}>{labelOf(path.at(-1) ?? "")}</label>
      <Input form={form} path={path} widget={widget} written={written} id={id} />
      {faults.map(({ message, severity }) => (
        <p class={`fault ${severity}`} key={message}>
          <Prose text={message} />
        </p>
      ))}
      <p class="help" id={`${id}-help`}>
        <Prose text={help ?? ""} />
      </p>
    </div>
  );
}

function Input({ form, path, widget, written, id }: FieldProps & { written: Written | undefined; id: string }) {
  const { session, owner } = form;
  const send = (change: Change) => session.edit(owner, change, { group: `${numberOf(owner)} ${path.join(".")}` });
  const set = (value: Plain) => send({ change: "set", path, value });
  const value = written?.value;
  const shown = typeof value === "string" ? value : (written?.toml ?? "");
  const typed = (props: Omit<TypedProps, "id" | "form">) => <Typed id={id} form={form} {...props} />;
  const setText = (text: string) => set(text.trim() ? text : null);

  switch (widget.kind) {
    case "flag":
      return <Choice id={id} options={[true, false]} value={value} onPick={(value) => void set(value)} />;
    case "choice":
      return widget.isOpen ? (
        <Offers id={id} options={widget.options.map(String)}>
          {typed({ text: shown, list: `${id}-list`, onType: setText })}
        </Offers>
      ) : (
        <Choice id={id} options={widget.options} value={value} onPick={(value) => void set(value)} />
      );
    case "number":
      return typed({
        text: shown,
        onType: (text) => (/^-?\d{1,15}(\.\d+)?$/.test(text.trim()) ? set(Number(text)) : setText(text)),
      });
    case "moment": {
      // The browser's picker cannot show an offset, or a date that is typed in another way.
      const isPlain = /^(\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d)?)?$/.test(shown);
      return typed({ text: shown, type: isPlain ? "datetime-local" : "text", onType: setText });
    }
    case "zone":
      return (
        <Offers id={id} options={Intl.supportedValuesOf("timeZone")}>
          {typed({ text: shown, list: `${id}-list`, onType: setText })}
        </Offers>
      );
    case "line":
      return typed({ text: shown, onType: setText });
    case "lines":
      return typed({ text: shown, rows: Math.min(14, shown.split("\n").length + 1), isCode: true, onType: setText });
    case "list": {
      const items = value === undefined ? [] : [value].flat().map(String);
      const setItems = (items: string[]) => set(items.length > 0 ? items : null);
      const onType = (text: string) =>
        setItems(
          text
            .split("\n")
            .map((item) => item.trim())
            .filter(Boolean),
        );
      return typed({
        text: items.join("\n"),
        rows: Math.min(8, Math.max(2, items.length + 1)),
        placeholder: words.value.oneALine,
        onType,
      });
    }
    case "toml":
      return typed({
        text: written?.toml ?? "",
        isCode: true,
        waitsForEnd: true,
        onType: (toml) => send({ change: "set-toml", path, toml }),
      });
    case "file":
    case "table":
      return (
        <Upload form={form} path={path} accept={ENDINGS[widget.kind]}>
          {typed({ text: shown, onType: setText })}
        </Upload>
      );
    case "text":
      return <Translated form={form} id={id} value={value} rows={widget.isLong ? 3 : undefined} onSet={set} />;
  }
}

interface TypedProps {
  form: Form;
  id: string;
  text: string;
  onType: (text: string) => Promise<unknown>;
  rows?: number;
  type?: "text" | "datetime-local";
  list?: string;
  label?: string;
  placeholder?: string;
  isCode?: boolean;
  /** Half of a TOML value is no value, so it is sent on Enter or on leaving. */
  waitsForEnd?: boolean;
}

/** Shows what is typed until the files have changed in some other way, as by undoing. */
function Typed({ form, id, text, onType, rows, type, list, label, placeholder, isCode, waitsForEnd }: TypedProps) {
  const { project } = form.session;
  const draft = useSignal<string | null>(null);
  const own = useRef({ sending: 0, files: project.files.peek() });
  useEffect(() => {
    if (form.isCurrent && own.current.sending === 0 && own.current.files !== project.files.value) {
      draft.value = null;
    }
  });
  const send = async (typed: string) => {
    own.current.sending++;
    await onType(typed);
    own.current = { sending: own.current.sending - 1, files: project.files.peek() };
  };
  const props = {
    placeholder,
    id: label ? undefined : id,
    "aria-label": label,
    "aria-describedby": `${id}-help`,
    class: isCode ? "code" : undefined,
    // A browser may send the text to a server to check its spelling.
    spellcheck: false,
    autocomplete: "off",
    value: draft.value ?? text,
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) => {
      draft.value = value;
      own.current.files = project.files.peek();
      if (!waitsForEnd) {
        void send(value);
      }
    },
    onChange: () => waitsForEnd && draft.value !== null && void send(draft.value),
  };
  if (rows) {
    return <textarea {...props} rows={rows} wrap={isCode ? "off" : undefined} />;
  }
  if (list) {
    return <input {...props} type="text" list={list} />;
  }
  return type === "datetime-local" ? <input {...props} type="datetime-local" /> : <input {...props} type="text" />;
}

function Choice({
  id,
  options,
  value,
  onPick,
}: {
  id: string;
  options: Plain[];
  value: Plain | undefined;
  onPick: (value: Plain) => void;
}) {
  const text = words.value;
  const all = value === undefined || options.includes(value) ? options : [...options, value];
  const name = (option: Plain) =>
    typeof option === "boolean"
      ? option
        ? text.yes
        : text.no
      : typeof option === "string"
        ? option
        : JSON.stringify(option);
  return (
    <select
      id={id}
      aria-describedby={`${id}-help`}
      value={value === undefined ? -1 : all.indexOf(value)}
      onChange={(event) => onPick(all[Number(event.currentTarget.value)] ?? null)}
    >
      <option value={-1}>{text.unset}</option>
      {all.map((option, index) => (
        <option value={index} key={index}>
          {name(option)}
        </option>
      ))}
    </select>
  );
}

function Offers({ id, options, children }: { id: string; options: string[]; children: ComponentChildren }) {
  return (
    <>
      {children}
      <datalist id={`${id}-list`}>
        {options.map((option) => (
          <option value={option} key={option} />
        ))}
      </datalist>
    </>
  );
}

/** A text, with an input for each language once the contest has several. */
function Translated({
  form,
  id,
  value,
  rows,
  onSet,
}: {
  form: Form;
  id: string;
  value: Plain | undefined;
  rows?: number;
  onSet: (value: Plain) => Promise<unknown>;
}) {
  const languages = form.session.outline.reply.value?.value?.languages ?? [];
  const isTable = typeof value === "object" && value !== null && !Array.isArray(value);
  const texts = useRef<Record<string, Plain>>({});
  if (form.isCurrent && form.session.project.pending.peek() === 0) {
    texts.current = isTable ? { ...value } : value === undefined ? {} : { [languages[0] ?? ""]: value };
  }
  const all = [...new Set([...languages, ...(isTable ? Object.keys(value) : [])])];
  const onType = (language: string, text: string) => {
    texts.current[language] = text;
    const filled = all
      .map((code): [string, Plain] => [code, texts.current[code] ?? ""])
      .filter(([, text]) => text !== "");
    // One text for all languages needs no table, and gets no warning.
    const [first] = filled;
    return onSet(!first ? null : filled.length === 1 && first[0] === all[0] ? first[1] : Object.fromEntries(filled));
  };
  const textOf = (code: string, index: number) => {
    const text = isTable ? value[code] : index === 0 ? value : "";
    return typeof text === "string" ? text : "";
  };
  return (
    <>
      {all.map((code, index) => (
        <div class="translated" key={code}>
          {all.length > 1 && <span class="tag">{code}</span>}
          <Typed
            form={form}
            id={id}
            label={index > 0 ? code : undefined}
            rows={rows}
            text={textOf(code, index)}
            onType={(text) => onType(code, text)}
          />
        </div>
      ))}
    </>
  );
}

/** A name that no file of the contest has yet. */
export function freePath(form: Props, folder: string, name: string): string {
  let path = folder + name;
  for (let number = 2; form.session.project.files.value.has(path); number++) {
    path = folder + name.replace(/(\.[^.]*)?$/, `-${number}$1`);
  }
  return path;
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

function Upload({
  form,
  path,
  accept,
  children,
}: {
  form: Form;
  path: string[];
  accept: string;
  children: ComponentChildren;
}) {
  const { session, owner, fields } = form;
  const upload = async (chosen: File[]) => {
    // A path is relative to the file in which it stands.
    const folder = folderOf(
      (writtenAt(fields, path) ?? fields.file ?? fields.type)?.place.file ?? session.project.contest.value,
    );
    for (const [name, bytes] of await takeIn(chosen)) {
      const file = freePath(form, folder, name);
      await session.edit(
        owner,
        { change: "set", path, value: file.slice(folder.length) },
        { beside: new Map([[file, bytes]]) },
      );
    }
  };
  return (
    <div class="translated">
      {children}
      <FilePicker
        label={words.value.choose}
        accept={accept}
        onPick={(files) => void session.attempt(() => upload(files))}
      />
    </div>
  );
}
