// From a form's export to the ranking.
import { useSignal } from "@preact/signals";
import { numberOf } from "../protocol";
import { words } from "../words";
import { Archive } from "./Archive";
import { Messages } from "./Messages";
import { Busy, Downloads, Section, within } from "./parts";
import { Ranking } from "./Ranking";
import { Tables, tablesOf } from "./Tables";
import type { Props } from "./Workspace";

const RESULTS = "results";

export function Score({ session }: Props) {
  const text = words.value;
  const { score } = session;
  const run = () => void score.run({ results: tablesOf(session, RESULTS) });
  const reply = score.reply.value;
  return (
    <>
      <header class="heading">
        <h2>{text.score}</h2>
      </header>
      <section class="card">
        <p>{text.scoreHelp}</p>
        <Tables session={session} name={RESULTS} label={text.addResults} onChange={run} />
        <div class="row">
          <button class="primary" disabled={tablesOf(session, RESULTS).length === 0} onClick={run}>
            {text.rank}
          </button>
          <Busy lane={score.lane} label={text.scoring} />
        </div>
        <p role="status">
          {reply?.value ? `✓ ${reply.value.summary}` : reply ? text.doubts : score.isOutdated.value && text.scoreAgain}
        </p>
        <Messages session={session} messages={reply?.messages ?? []} onSettled={run} />
      </section>
      {reply?.value && (
        <>
          <section class="card">
            <h3>{text.ranking}</h3>
            <Ranking standings={reply.value.standings} />
            <Downloads files={within(reply.outputs, RESULTS)} />
          </section>
          <Section title={text.addRuling}>
            <Ruling
              session={session}
              players={[
                ...reply.value.standings.ranking.map(({ player }) => player),
                ...(reply.value.standings.teams ?? []).map(({ team }) => team),
              ]}
              onRuled={run}
            />
          </Section>
          <Section title={text.report}>
            <pre tabindex={0}>{reply.value.report}</pre>
          </Section>
        </>
      )}
      <Archive session={session} results={tablesOf(session, RESULTS)} />
    </>
  );
}

function Ruling({ session, players, onRuled }: Props & { players: string[]; onRuled: () => void }) {
  const text = words.value;
  const puzzles = session.outline.reply.value?.value?.rounds.flatMap((round) => round.puzzles) ?? [];
  const [player, place, points] = [useSignal(""), useSignal(0), useSignal("")];
  const rule = async () => {
    const owner = puzzles[place.value]?.owner;
    if (owner) {
      const remedy = {
        label: "",
        round: owner.round,
        action: "ruling",
        player: player.value,
        column: "points",
      } as const;
      await session.edit(owner, { change: "settle", remedy, typed: points.value });
      onRuled();
    }
  };
  return (
    <form class="link-form" onSubmit={(event) => (event.preventDefault(), void rule())}>
      <label>
        {text.table.player}
        <input
          required
          name="player"
          list="players"
          spellcheck={false}
          value={player}
          onInput={(event) => (player.value = event.currentTarget.value)}
        />
      </label>
      <datalist id="players">
        {players.map((name) => (
          <option value={name} key={name} />
        ))}
      </datalist>
      <select
        aria-label={text.panes.list}
        value={place.value}
        onChange={(event) => (place.value = event.currentTarget.selectedIndex)}
      >
        {puzzles.map(({ owner, title }, index) => (
          <option value={index} key={index}>
            {numberOf(owner)} {title}
          </option>
        ))}
      </select>
      <label>
        {text.table.points}
        <input required name="points" value={points} onInput={(event) => (points.value = event.currentTarget.value)} />
      </label>
      <button>{text.add}</button>
    </form>
  );
}
