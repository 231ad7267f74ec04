// Building and locking, with what is public and what is secret kept apart.
import { type Signal, useSignal } from "@preact/signals";
import type { Files, Order } from "../protocol";
import { downloadZip } from "../store/download";
import { words } from "../words";
import { Messages } from "./Messages";
import { Busy, Downloads, within } from "./parts";
import type { Props } from "./Workspace";

export function HandOut({ session }: Props) {
  const text = words.value;
  const { build, lock } = session;
  const outline = session.outline.reply.value?.value;
  const round = useSignal<number | null>(null);
  const order: Order = { round: round.value, wish: "none", only_booklet: false };
  const [built, locked] = [build.reply.value, lock.reply.value];
  const [name, hasUnsaved] = [
    session.project.state.value.record.name,
    session.project.state.value.record.unsaved.length > 0,
  ];
  const renew = () =>
    confirm(text.newPasswordQuestion) && void (outline?.is_locked ? lock : build).run({ ...order, wish: "new" });
  // Locking changes the contest's files, so what has been built is made anew.
  const lockAndBuild = async (afresh: boolean) => (await lock.run({ ...order, afresh })) && build.run(order);

  return (
    <>
      <header class="heading">
        <h2>{text.handOut}</h2>
        <RoundChoice session={session} round={round} />
      </header>
      <section class="card">
        <p>{text.buildHelp}</p>
        <div class="row">
          <button class="primary" onClick={() => void build.run(order)}>
            {text.build}
          </button>
          <button onClick={() => void build.run({ ...order, only_booklet: true })}>{text.buildBooklet}</button>
          <Busy lane={build.lane} label={text.building} />
        </div>
        <p role="status">{built?.value ? `✓ ${built.value.summary}` : build.isOutdated.value && text.buildAgain}</p>
        <Messages session={session} messages={built?.messages ?? []} />
      </section>
      {built?.value && (
        <div class="columns">
          <Audience kind="public" name={name} files={within(built.outputs, "public")} />
          <Audience kind="secret" name={name} files={within(built.outputs, "private")} />
        </div>
      )}
      {built?.value && hasUnsaved && (
        <p class="banner mild">
          {text.savePassword} <button onClick={() => void session.saveZip()}>{text.saveZip}</button>
        </p>
      )}
      <section class="card">
        <h3>{outline?.is_locked ? text.isLocked : text.lock}</h3>
        <p>{outline?.is_locked ? text.erratumHelp : text.lockHelp}</p>
        <div class="row">
          <button onClick={() => void lockAndBuild(false)}>{outline?.is_locked ? text.lockAgain : text.lock}</button>
          {outline?.is_locked && (
            <button onClick={() => confirm(text.afreshQuestion) && void lockAndBuild(true)}>{text.lockAfresh}…</button>
          )}
          <button onClick={renew}>{text.newPassword}…</button>
          <Busy lane={lock.lane} label={text.proving} />
        </div>
        {locked?.value && <p role="status">✓ {locked.value.summary}</p>}
        {locked?.value?.changes && <pre>{locked.value.changes}</pre>}
        <Messages session={session} messages={locked?.messages.filter(({ severity }) => severity === "error") ?? []} />
      </section>
    </>
  );
}

/** Null stands for all rounds. */
export function RoundChoice({ session, round }: Props & { round: Signal<number | null> }) {
  const text = words.value;
  const rounds = session.outline.reply.value?.value?.rounds ?? [];
  return (
    rounds.length > 1 && (
      <select
        aria-label={text.whichRounds}
        value={round.value ?? 0}
        onChange={(event) => (round.value = Number(event.currentTarget.value) || null)}
      >
        <option value={0}>{text.allRounds}</option>
        {rounds.map(({ number, title }) => (
          <option value={number ?? 0} key={number}>
            {title ?? text.round(number ?? 0)}
          </option>
        ))}
      </select>
    )
  );
}

export function Audience({ kind, name, files }: { kind: "public" | "secret"; name: string; files: Files }) {
  const text = words.value.audiences[kind];
  return (
    files.size > 0 && (
      <section class={`card audience ${kind}`}>
        <h3>{text.title}</h3>
        <p class="help">{text.help}</p>
        <Downloads files={files} />
        {files.size > 1 && <button onClick={() => downloadZip(`${name} (${text.suffix})`, files)}>{text.all}</button>}
      </section>
    )
  );
}
