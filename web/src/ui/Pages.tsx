// The pages as they will print, in the viewer that `watch --serve` has too.
import { effect, untracked } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { type Paper, Viewer } from "../../../src/app/preview/viewer.js";
import type { Owner } from "../protocol";
import type { Session } from "../session/session";
import { words } from "../words";
import { Messages } from "./Messages";
import { Busy } from "./parts";
import type { Props } from "./Workspace";

export function Pages({ session }: Props) {
  const text = words.value;
  const { preview } = session;
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => (root.current ? follow(root.current, session) : undefined), [text]);

  const reply = preview.reply.value;
  const errors = reply?.messages.filter(({ severity }) => severity === "error").length ?? 0;
  const state = !preview.isCurrent.value ? "waiting" : errors > 0 ? "failed" : "good";
  return (
    <section class="pages" aria-label={text.panes.pages} data-state={state}>
      <div class="state" role="status">
        {state === "good" && <span>✓ {reply?.value?.summary}</span>}
        {state === "failed" && <span>{text.pagesWait(errors)}</span>}
        {state === "waiting" && preview.isCancelled.value && (
          <button onClick={() => preview.repeat()}>{text.updatePages}</button>
        )}
        {state === "waiting" &&
          !preview.isCancelled.value &&
          (preview.lane.progress.value ? <Busy lane={preview.lane} label={text.typesetting} /> : text.typesetting)}
      </div>
      {reply && reply.messages.length > 0 && (
        <details class="findings">
          <summary>{text.findings(errors, reply.messages.length - errors)}</summary>
          <Messages session={session} messages={reply.messages} isStale={state === "waiting"} />
        </details>
      )}
      <div class="holder" ref={root} />
    </section>
  );
}

/** Keeps a viewer up to date until the function that it returns is called. */
function follow(root: HTMLElement, session: Session): () => void {
  const { preview, context } = session;
  // A worker that has just started has no pages, and answers null.
  const viewer = new Viewer(root, words.value.viewer, {
    page: async (document, page) => (await preview.lane.ask("page", { document, page }, context.peek())).value,
    lines: async (document) => (await preview.lane.ask("lines", { document }, context.peek())).value,
  });
  let [papers, version, shown, revealed]: [Paper[], number, unknown, Owner | null] = [[], 0, null, null];
  return effect(() => {
    const [reply, isCurrent, view] = [preview.reply.value, preview.isCurrent.value, session.view.value];
    if (reply !== shown) {
      [shown, version] = [reply, version + 1];
      const older = (name: string) => papers.find((paper) => paper.name === name)?.version ?? version;
      const documents = reply?.value?.documents ?? papers.map((paper) => ({ ...paper, is_current: false }));
      papers = documents.map((paper) => ({ ...paper, version: paper.is_current ? version : older(paper.name) }));
    }
    // A hidden viewer cannot scroll, so it goes to the puzzle again when it comes into view.
    const isHidden = session.pane.value !== "pages" && root.offsetParent === null;
    untracked(() => {
      viewer.show(papers.map((paper) => ({ ...paper, is_current: paper.is_current && isCurrent })));
      if (view.screen === "puzzle" && view.owner !== revealed && isCurrent && !isHidden) {
        revealed = view.owner;
        requestAnimationFrame(() => reveal(viewer, view.owner, session));
      }
    });
  });
}

function reveal(viewer: Viewer, owner: Owner, session: Session): void {
  const id = session.outline.reply.value?.value?.rounds.find(({ number }) => number === owner.round)?.id;
  const folder = id ? `${id}/` : "";
  const shown = viewer.name ?? "";
  const wanted = shown.startsWith(folder) && !shown.startsWith("instructions") ? shown : `${folder}contest.`;
  viewer.reveal(
    (name) => name.startsWith(wanted),
    (title) => title.split(/[\s,–]/)[0] === String(owner.puzzle),
  );
}
