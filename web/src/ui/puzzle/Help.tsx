// What the generator does for a puzzle: an example for its rules, and advice on its clues.
import { useSignal } from "@preact/signals";
import { type Owner, type Plain, type Puzzle, type Verdict, isSameOwner } from "../../protocol";
import { words } from "../../words";
import { side } from "../AddPuzzle";
import { Messages } from "../Messages";
import { Busy, Figure, Prose, Section } from "../parts";
import type { Props } from "../Workspace";

export function Example({ session, puzzle, verdict }: Props & { puzzle: Puzzle; verdict: Verdict | null }) {
  const text = words.value;
  const { owner } = puzzle;
  const [seed, size] = [useSignal(puzzle.fields.example ? 1 : 0), useSignal("")];
  const set = (value: Plain) => session.edit(owner, { change: "set", path: ["example"], value });
  const generate = async () => {
    const hadOne = puzzle.fields.example !== undefined;
    if (hadOne) {
      await set(null);
    }
    const without = session.project.files.value;
    const isMade = await session.example.run({
      owner,
      side: size.value ? side(Number(size.value)) : null,
      seed: ++seed.value,
    });
    if (!isMade && hadOne && session.project.files.value === without) {
      session.notices.value = session.example.reply.value?.messages ?? [];
      await session.project.step(-1);
    }
  };
  return (
    <Section title={`${text.example} (${text.examples[puzzle.example]})`} isOpen={puzzle.example === "missing"}>
      <div class={session.verdict.isCurrent.value ? "boards" : "boards stale"}>
        <Figure picture={verdict?.example?.puzzle} caption={text.example} />
        <Figure picture={verdict?.example?.solution} caption={text.solution} />
      </div>
      <div class="row">
        <button onClick={() => void generate()}>
          {puzzle.example === "own" ? text.anotherExample : text.generateExample}
        </button>
        <label class="row">
          {text.exampleSize}
          <input type="number" min={1} value={size} onInput={(event) => (size.value = event.currentTarget.value)} />
        </label>
        {puzzle.fields.example && <button onClick={() => void set(null)}>{text.usualExample}</button>}
        {puzzle.example !== "declined" && <button onClick={() => void set(false)}>{text.noExample}</button>}
        <Busy lane={session.example.lane} label={text.working} />
      </div>
      <Messages session={session} messages={session.example.reply.value?.messages ?? []} />
    </Section>
  );
}

export function Advice({ session, owner, verdict }: Props & { owner: Owner; verdict: Verdict | null }) {
  const text = words.value;
  const { advice } = session;
  const given = advice.reply.value?.value;
  return (
    <Section title={text.advice}>
      <p class="help">{text.adviceHelp}</p>
      <div class="row">
        <button
          disabled={verdict?.status !== "unique" && verdict?.status !== "multiple"}
          onClick={() => void advice.run({ owner })}
        >
          {text.askAdvice}
        </button>
        <Busy lane={advice.lane} label={text.working} />
      </div>
      {isSameOwner(given?.owner, owner) && (
        <div class="advice" role="status">
          {given?.lines.map((line) => (
            <p key={line}>
              <Prose text={line} />
            </p>
          ))}
        </div>
      )}
      <Messages session={session} messages={advice.reply.value?.messages ?? []} />
    </Section>
  );
}
