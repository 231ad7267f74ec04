// The details, scoring and layout of the contest, or what a round has of its own.
import { type Change, type Owner, CONTEST } from "../protocol";
import { words } from "../words";
import type { Form } from "./form/Field";
import { SchemaFields } from "./form/SchemaFields";
import { Messages } from "./Messages";
import { Section } from "./parts";
import type { Props } from "./Workspace";

/** These come first, and the others when they are asked for. */
const MAIN_DETAILS = [
  "title",
  "subtitle",
  "minutes",
  "paper_contest",
  "opens",
  "closes",
  "timezone",
  "languages",
  "authors",
  "roster",
];
const PLAYOFF = ["finalists", "seconds_per_point", "longest_head_start"];
const MAIN_SCORING = ["penalty", "partial_credit", "bonus_per_minute", "total"];
/** A round has tables or lists of these names, and no form for them among its details. */
const ROUND_TABLES = ["scoring", "print", "key", "puzzle", "languages", "roster"];

export function Settings({ session, owner }: Props & { owner: Owner }) {
  const text = words.value;
  const reply = session.outline.reply.value;
  const outline = reply?.value;
  const round = outline?.rounds.find(({ number }) => number === owner.round);
  const isRound = owner.round !== null;
  const fields = isRound ? round?.fields : outline?.fields;
  const messages = reply?.messages.filter((message) => !message.owner) ?? [];
  const isCurrent = session.outline.isCurrent.value;
  if (!fields || !outline) {
    return reply ? <Messages session={session} messages={messages} /> : <progress aria-label={text.starting} />;
  }

  const form: Form = { session, owner, fields, messages, isCurrent };
  const details = isRound
    ? { table: "round", except: ROUND_TABLES }
    : { table: "contest", prefix: ["contest"], except: [] };
  const change = async (owner: Owner, change: Change) => {
    const inHand = await session.edit(owner, change);
    if (inHand) {
      session.go({ screen: "settings", owner: change.change === "remove" ? CONTEST : inHand });
    }
  };
  const move = (by: number) =>
    void change(owner, { change: "move", to: { round: (owner.round ?? 0) + by, puzzle: null } });
  return (
    <>
      <header class="heading">
        <h2>{owner.round === null ? text.settings : (round?.title ?? text.round(owner.round))}</h2>
        {isRound && (
          <>
            <button disabled={owner.round === 1} onClick={() => move(-1)}>
              {text.moveUp}
            </button>
            <button disabled={owner.round === outline.rounds.length} onClick={() => move(1)}>
              {text.moveDown}
            </button>
            <button onClick={() => void change(owner, { change: "remove" })}>{text.remove}</button>
          </>
        )}
        <button onClick={() => void change(CONTEST, { change: "add-round" })}>
          {outline.rounds[0]?.number ? text.addRound : text.makeRounds}
        </button>
      </header>
      {isRound && <p class="quiet">{text.roundInherits}</p>}
      <Section title={text.details} isOpen>
        <SchemaFields form={form} {...details} only={isRound ? ["id", "kind", ...MAIN_DETAILS] : MAIN_DETAILS} />
      </Section>
      {isRound && (fields.kind?.value === "playoff" || PLAYOFF.some((name) => fields[name])) && (
        <Section title={text.playoff} isOpen>
          <SchemaFields form={form} table="round" only={PLAYOFF} />
        </Section>
      )}
      <Section title={text.texts}>
        <SchemaFields
          form={form}
          {...details}
          except={[...details.except, "id", "kind", ...PLAYOFF, ...MAIN_DETAILS]}
        />
      </Section>
      <Section title={text.scoring} isOpen={!isRound}>
        <SchemaFields form={form} table="scoring" prefix={["scoring"]} only={MAIN_SCORING} />
        <Section title={text.more}>
          <SchemaFields form={form} table="scoring" prefix={["scoring"]} except={MAIN_SCORING} />
        </Section>
      </Section>
      <Section title={text.layout} isOpen={!isRound}>
        <SchemaFields form={form} table="print" prefix={["print"]} />
      </Section>
      <Section title={text.answerCode}>
        <SchemaFields form={form} table="characters" prefix={["key"]} />
      </Section>
      {!isRound && (
        <Section title={text.standings}>
          <SchemaFields form={form} table="standings" prefix={["standings"]} />
        </Section>
      )}
      <Messages session={session} messages={messages} isStale={!isCurrent} />
    </>
  );
}
