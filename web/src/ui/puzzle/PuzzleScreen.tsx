// The puzzle in hand: its board, its verdict, and its fields.
import { type Change, type Owner, type Puzzle, type Verdict, CONTEST, isSameOwner, numberOf } from "../../protocol";
import { words } from "../../words";
import type { Form } from "../form/Field";
import { Messages } from "../Messages";
import { Busy, Figure, StatusSign } from "../parts";
import type { Props } from "../Workspace";
import { BoardEditor } from "./BoardEditor";
import { PuzzleFields } from "./PuzzleFields";

export function PuzzleScreen({ session, owner }: Props & { owner: Owner }) {
  const text = words.value;
  const reply = session.puzzle.reply.value;
  const puzzle = reply?.value;
  if (!puzzle || !isSameOwner(puzzle.owner, owner)) {
    const faults = session.outline.reply.value?.messages.filter((message) => !message.owner) ?? [];
    return session.puzzle.isCurrent.value ? (
      <Messages session={session} messages={faults.length > 0 ? faults : (reply?.messages ?? [])} />
    ) : null;
  }

  const judged = session.verdict.reply.value;
  const verdict = isSameOwner(judged?.value?.owner, owner) ? (judged?.value ?? null) : null;
  const isJudged = session.verdict.isCurrent.value;
  const own = verdict || isJudged ? (judged?.messages ?? []) : [];
  // Only the whole contest shows a leak, a repeat or a change since the lock.
  const ofContest = session.preview.isCurrent.value ? (session.preview.reply.value?.messages ?? []) : [];
  const messages = [
    ...own,
    ...ofContest.filter(
      (message) => isSameOwner(message.owner, owner) && !own.some((known) => known.message === message.message),
    ),
  ];
  const form: Form = { session, owner, fields: puzzle.fields, messages, isCurrent: session.puzzle.isCurrent.value };
  return (
    <>
      <Heading session={session} puzzle={puzzle} />
      <section class="card stage">
        <VerdictLine session={session} verdict={verdict} />
        <div class="boards">
          {puzzle.board ? (
            <BoardEditor session={session} puzzle={puzzle} board={puzzle.board} verdict={isJudged ? verdict : null} />
          ) : (
            <Figure picture={puzzle.picture} caption={puzzle.title} />
          )}
          <div class={isJudged ? "solution" : "solution stale"}>
            <Figure
              picture={verdict?.pictures?.solution}
              caption={text.faultCaptions[verdict?.status ?? ""] ?? text.solution}
            />
          </div>
        </div>
        <Messages session={session} messages={messages} areLocal isStale={!isJudged} />
      </section>
      <PuzzleFields form={form} puzzle={puzzle} verdict={verdict} />
    </>
  );
}

function Heading({ session, puzzle: { owner, title } }: Props & { puzzle: Puzzle }) {
  const text = words.value;
  const rounds = session.outline.reply.value?.value?.rounds ?? [];
  const [number, count] = [
    owner.puzzle ?? 0,
    rounds.find((round) => round.number === owner.round)?.puzzles.length ?? 0,
  ];
  const change = async (change: Change) => {
    const inHand = await session.edit(owner, change);
    if (inHand && change.change !== "remove") {
      session.go({ screen: "puzzle", owner: inHand });
    } else if (inHand) {
      session.go(
        count > 1
          ? { screen: "puzzle", owner: { ...owner, puzzle: Math.min(number, count - 1) } }
          : { screen: "add", owner: { ...CONTEST, round: owner.round } },
      );
    }
  };
  return (
    <header class="heading">
      <h2>
        <span class="quiet">{numberOf(owner)}</span> {title}
      </h2>
      <button
        disabled={number === 1}
        onClick={() => void change({ change: "move", to: { ...owner, puzzle: number - 1 } })}
      >
        {text.moveUp}
      </button>
      <button
        disabled={number >= count}
        onClick={() => void change({ change: "move", to: { ...owner, puzzle: number + 1 } })}
      >
        {text.moveDown}
      </button>
      {rounds.length > 1 && (
        <select
          aria-label={text.moveToRound}
          value={owner.round ?? 0}
          onChange={(event) =>
            void change({ change: "move", to: { round: Number(event.currentTarget.value), puzzle: null } })
          }
        >
          {rounds.map(({ number, title }) => (
            <option value={number ?? 0} key={number}>
              {title ?? text.round(number ?? 0)}
            </option>
          ))}
        </select>
      )}
      <button onClick={() => void change({ change: "remove" })}>{text.remove}</button>
    </header>
  );
}

/** The last verdict never shows while a newer one is being worked out. */
function VerdictLine({ session, verdict }: Props & { verdict: Verdict | null }) {
  const text = words.value;
  const query = session.verdict;
  const status = query.isCurrent.value ? (verdict?.status ?? "invalid") : undefined;
  return (
    <p class="verdict" role="status" data-status={status}>
      <StatusSign status={status} />
      {status && <strong>{text.status[status]}</strong>}
      {status && verdict?.code && (
        <span class="answer">
          {text.code} <code>{verdict.code}</code>
        </span>
      )}
      {!status && query.isCancelled.value && <button onClick={() => query.repeat()}>{text.proveAgain}</button>}
      {!status && <Busy lane={query.lane} label={text.proving} />}
    </p>
  );
}
