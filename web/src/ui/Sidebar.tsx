// The rounds and puzzles with their verdicts, and the way to the other screens.
import { useRef } from "preact/hooks";
import { type Listed, type Outline, type Owner, type Round, CONTEST, isSameOwner, numberOf } from "../protocol";
import type { View } from "../session/session";
import { words } from "../words";
import { StatusSign } from "./parts";
import type { Props } from "./Workspace";

export function Sidebar({ session }: Props) {
  const text = words.value;
  // While the contest file is no TOML, as in the middle of typing, the last list stays.
  const last = useRef<Outline | null>(null);
  const readable = session.outline.reply.value?.value;
  const outline = (last.current = readable ?? last.current);
  return (
    <nav class="sidebar" aria-label={text.panes.list}>
      <Entry session={session} view={{ screen: "settings", owner: CONTEST }} label={text.settings} />
      <div class={readable ? "rounds" : "rounds stale"}>
        {outline?.rounds.map((round) => (
          <RoundList session={session} round={round} key={round.number} />
        ))}
      </div>
      <Entry session={session} view={{ screen: "testing" }} label={text.testing} />
      <Entry
        session={session}
        view={{ screen: "hand-out" }}
        label={outline?.is_locked ? `${text.handOut} (${text.locked})` : text.handOut}
      />
      <Entry session={session} view={{ screen: "score" }} label={text.score} />
      <Entry session={session} view={{ screen: "files", path: session.project.contest.value }} label={text.files} />
    </nav>
  );
}

function isShown(view: View, shown: View): boolean {
  return (
    view.screen === shown.screen && (!("owner" in view && "owner" in shown) || isSameOwner(view.owner, shown.owner))
  );
}

function Entry({ session, view, label, kind = "" }: Props & { view: View; label: string; kind?: string }) {
  return (
    <button class={`entry ${kind}`} aria-current={isShown(view, session.view.value)} onClick={() => session.go(view)}>
      {label}
    </button>
  );
}

function RoundList({ session, round }: Props & { round: Round }) {
  const text = words.value;
  const owner: Owner = { round: round.number, puzzle: null };
  return (
    <section>
      {round.number !== null && (
        <Entry
          session={session}
          view={{ screen: "settings", owner }}
          label={round.title ?? text.round(round.number)}
          kind="round"
        />
      )}
      <ol>
        {round.puzzles.map((puzzle) => (
          <PuzzleEntry session={session} puzzle={puzzle} key={puzzle.owner.puzzle} />
        ))}
      </ol>
      <div class="sum">
        <Entry session={session} view={{ screen: "add", owner }} label={`+ ${text.addPuzzle}`} kind="add" />
        {round.points > 0 && <span class="quiet">Σ {round.points}</span>}
      </div>
    </section>
  );
}

function PuzzleEntry({ session, puzzle }: Props & { puzzle: Listed }) {
  const { preview, verdict } = session;
  const view: View = { screen: "puzzle", owner: puzzle.owner };
  const fresh = verdict.isCurrent.value ? verdict.reply.value?.value : null;
  const isFresh = isSameOwner(fresh?.owner, puzzle.owner);
  const known = isFresh
    ? fresh
    : preview.reply.value?.value?.statuses.find(({ owner }) => isSameOwner(owner, puzzle.owner));
  return (
    <li>
      <button class="entry puzzle" aria-current={isShown(view, session.view.value)} onClick={() => session.go(view)}>
        <span class={isFresh || preview.isCurrent.value ? "" : "stale"}>
          <StatusSign status={known?.status} />
        </span>
        <span class="number">{numberOf({ ...puzzle.owner, round: null })}</span>
        <span class={puzzle.is_void ? "title void" : "title"}>{puzzle.title || "?"}</span>
        <span class="quiet">{puzzle.points}</span>
      </button>
    </li>
  );
}
