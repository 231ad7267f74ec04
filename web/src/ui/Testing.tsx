// What test solvers get, and the points that their times propose.
import { useSignal } from "@preact/signals";
import { catalogue } from "../engine/reference";
import { numberOf } from "../protocol";
import { words } from "../words";
import { Audience } from "./HandOut";
import { Messages } from "./Messages";
import { Busy, within } from "./parts";
import { Tables, tablesOf } from "./Tables";
import type { Props } from "./Workspace";

const TIMES = "times";

export function Testing({ session }: Props) {
  const text = words.value;
  const { points } = session;
  const run = () => void points.run({ times: tablesOf(session, TIMES) });
  const reply = points.reply.value;
  return (
    <>
      <header class="heading">
        <h2>{text.testing}</h2>
      </header>
      <Links session={session} />
      <section class="card">
        <h3>{text.pointsFromTimes}</h3>
        <p>{text.timesHelp}</p>
        <Tables session={session} name={TIMES} label={text.addTimes} onChange={run} />
        <div class="row">
          <button disabled={tablesOf(session, TIMES).length === 0} onClick={run}>
            {text.proposePoints}
          </button>
          <Busy lane={points.lane} label={text.working} />
        </div>
        {reply?.value && <pre tabindex={0}>{reply.value.table}</pre>}
        {reply?.value && reply.value.changes > 0 && (
          <button class="primary" onClick={() => void points.accept()}>
            {text.takePoints(reply.value.changes)}
          </button>
        )}
        <Messages session={session} messages={reply?.messages ?? []} onSettled={run} />
      </section>
    </>
  );
}

/** The links are only shown. Opening one would send its puzzle to that site. */
function Links({ session }: Props) {
  const text = words.value;
  const { links, testersPage } = session;
  const withAnswer = useSignal(false);
  const [listed, page] = [links.reply.value, testersPage.reply.value];
  const exportTo = (site: string) => (testersPage.forget(), void links.run({ site, with_answer: withAnswer.value }));
  const urls = listed?.value?.filter(({ url }) => url) ?? [];
  return (
    <>
      <section class="card">
        <h3>{text.onScreen}</h3>
        <p>{text.onScreenHelp}</p>
        <label class="row">
          <input
            type="checkbox"
            checked={withAnswer}
            onChange={(event) => (withAnswer.value = event.currentTarget.checked)}
          />
          {text.withAnswer}
        </label>
        <div class="row">
          <button
            class="primary"
            onClick={() => (links.forget(), void testersPage.run({ with_answer: withAnswer.value }))}
          >
            {text.testersPage}
          </button>
          {catalogue.value?.sites.map(({ id, title }) => (
            <button key={id} onClick={() => exportTo(id)}>
              {text.linksTo(title)}
            </button>
          ))}
          <Busy lane={links.lane} label={text.working} />
          <Busy lane={testersPage.lane} label={text.working} />
        </div>
        <ul class="urls">
          {urls.map(({ owner, url }) => (
            <li key={numberOf(owner)}>
              <label>
                {numberOf(owner)}
                <input class="code" readonly value={url ?? ""} onFocus={(event) => event.currentTarget.select()} />
              </label>
              {navigator.clipboard && (
                <button onClick={() => void navigator.clipboard.writeText(url ?? "")}>{text.copy}</button>
              )}
            </li>
          ))}
        </ul>
        <Messages session={session} messages={(listed ?? page)?.messages ?? []} />
      </section>
      {page?.value && <Audience kind="secret" name={page.value} files={within(page.outputs, "private")} />}
    </>
  );
}
