// The site that is published once the contest is over.
import { useSignal } from "@preact/signals";
import { downloadZip } from "../store/download";
import { words } from "../words";
import { RoundChoice } from "./HandOut";
import { Messages } from "./Messages";
import { Busy, within } from "./parts";
import type { Props } from "./Workspace";

export function Archive({ session, results }: Props & { results: string[] }) {
  const text = words.value.archive;
  const { archive } = session;
  const [round, isOver] = [useSignal<number | null>(null), useSignal(false)];
  const run = async () => {
    await archive.run({ results, round: round.value, is_over: isOver.value, now: Date.now() });
    const made = archive.reply.value;
    if (made?.value) {
      downloadZip(`${session.project.state.value.record.name} (${made.value.name})`, within(made.outputs, "archive"));
    }
  };
  const reply = archive.reply.value;
  return (
    <section class="card">
      <h3>{text.title}</h3>
      <p>{text.help}</p>
      <label class="row">
        <input type="checkbox" checked={isOver} onChange={(event) => (isOver.value = event.currentTarget.checked)} />
        {text.isOver}
      </label>
      <div class="row">
        <RoundChoice session={session} round={round} />
        <button onClick={() => void run()}>{text.download}</button>
        <Busy lane={archive.lane} label={words.value.working} />
      </div>
      {reply?.value && <p role="status">✓ {reply.value.summary}</p>}
      <Messages session={session} messages={reply?.messages.filter(({ severity }) => severity === "error") ?? []} />
    </section>
  );
}
