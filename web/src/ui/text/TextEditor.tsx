// One file as text, with completion and with the messages in their places.
import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { StreamLanguage, defaultHighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { rust } from "@codemirror/legacy-modes/mode/rust";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, type Extension, type Text } from "@codemirror/state";
import { EditorView, drawSelection, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Bytes, Message } from "../../protocol";
import type { Session } from "../../session/session";
import { isSame } from "../../store/history";
import { Messages } from "../Messages";
import type { Props } from "../Workspace";
import { completeToml } from "./completion";

/** Marks a change that comes from the file, and so need not go back to it. */
const fromFile = Annotation.define<boolean>();

export function TextEditor({ session, path, line }: Props & { path: string; line?: number }) {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => (root.current ? edit(root.current, session, path, line) : undefined), [line]);
  const { messages, isCurrent } = latestMessages(session);
  return (
    <>
      <div class="text" ref={root} />
      <Messages
        session={session}
        messages={messages.filter(({ place }) => place?.file === path)}
        isStale={!isCurrent}
      />
    </>
  );
}

/** Reading the contest is quick, and its proofs and pages follow. */
function latestMessages({ preview, outline, score }: Session): { messages: Message[]; isCurrent: boolean } {
  const query = preview.isCurrent.value ? preview : outline;
  return {
    messages: [...(query.reply.value?.messages ?? []), ...(score.reply.value?.messages ?? [])],
    isCurrent: query.isCurrent.value,
  };
}

function languageOf(path: string): Extension {
  if (path.endsWith(".toml")) {
    return [StreamLanguage.define(toml), autocompletion({ override: [completeToml], icons: false })];
  }
  return path.endsWith(".rhai") ? StreamLanguage.define(rust) : [];
}

/** Keeps an editor and a file alike until the function that it returns is called. */
function edit(parent: HTMLElement, session: Session, path: string, line: number | undefined): () => void {
  const { project } = session;
  /** The bytes that the editor's text was read from, or last written as. */
  let known: Bytes | undefined;
  let [lineEnd, writing, hasRead] = ["\n", 0, false];

  const write = (text: Text) => {
    const bytes = (known = new TextEncoder().encode(text.sliceString(0, text.length, lineEnd)));
    writing++;
    void project.change(() => new Map([[path, bytes]]), `text ${path}`).finally(() => (writing--, read()));
  };
  const view = new EditorView({
    parent,
    extensions: [
      lineNumbers(),
      lintGutter(),
      drawSelection(),
      highlightActiveLine(),
      syntaxHighlighting(defaultHighlightStyle),
      languageOf(path),
      keymap.of([...defaultKeymap, ...searchKeymap, ...lintKeymap]),
      EditorView.contentAttributes.of({ "aria-label": path }),
      // What is typed before the file has been read would replace all of it.
      EditorView.inputHandler.of(() => !hasRead),
      EditorView.updateListener.of((update) => {
        if (
          hasRead &&
          update.docChanged &&
          !update.transactions.some((transaction) => transaction.annotation(fromFile))
        ) {
          write(update.state.doc);
        }
      }),
    ],
  });

  const read = async () => {
    const context = session.context.peek();
    const bytes = context.files.get(path);
    if (writing > 0 || isSame(bytes, known)) {
      return;
    }
    const { value, messages } = await session.desk.ask("text", { path }, context);
    if (writing > 0 || project.files.peek().get(path) !== bytes) {
      return;
    }
    if (!value) {
      session.notices.value = messages;
      return;
    }
    [known, lineEnd] = [bytes, value.line_end];
    view.dispatch({ changes: difference(view.state.doc.toString(), value.text), annotations: fromFile.of(true) });
    if (!hasRead) {
      hasRead = true;
      const anchor = view.state.doc.line(Math.min(line ?? 1, view.state.doc.lines)).from;
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
      view.focus();
    }
    mark();
  };
  const mark = () => {
    const { messages, isCurrent } = latestMessages(session);
    if (isCurrent && hasRead) {
      view.dispatch(
        setDiagnostics(
          view.state,
          messages.flatMap((message) => diagnosticOf(message, path, view.state.doc)),
        ),
      );
    }
  };
  const stops = [effect(() => void (project.files.value && read())), effect(mark)];
  return () => {
    for (const stop of stops) {
      stop();
    }
    view.destroy();
  };
}

function diagnosticOf({ place, severity, message, hint }: Message, path: string, text: Text): Diagnostic[] {
  if (place?.file !== path || place.line > text.lines) {
    return [];
  }
  const line = text.line(place.line);
  const from = Math.min(line.from + place.column - 1, line.to);
  return [
    { from, to: Math.min(from + place.length, line.to), severity, message: hint ? `${message}\n${hint}` : message },
  ];
}

/** The one stretch that differs, so that the cursor and the scroll position stay. */
function difference(old: string, now: string): { from: number; to: number; insert: string } {
  let [start, end] = [0, 0];
  while (start < Math.min(old.length, now.length) && old[start] === now[start]) {
    start++;
  }
  while (start + end < Math.min(old.length, now.length) && old.at(-1 - end) === now.at(-1 - end)) {
    end++;
  }
  return { from: start, to: old.length - end, insert: now.slice(start, now.length - end) };
}
