// A puzzle's forms: its details, its rules, its code and its example.
import { catalogue } from "../../engine/reference";
import type { Puzzle, Variant, Verdict } from "../../protocol";
import { words } from "../../words";
import { Field, type Form, folderOf } from "../form/Field";
import { SchemaFields } from "../form/SchemaFields";
import { widgetOfClues } from "../form/widgets";
import { Prompt, Prose, Section } from "../parts";
import { Advice, Example } from "./Help";
import { LinkedBoards } from "./LinkedBoards";

/** Fields of these kinds are edited on the grid, and as text only by those who want to. */
const ON_THE_GRID = ["grid", "regions", "regions-with-gaps", "outside", "sides", "cell-lists", "cell-list-sets"];
const MAIN_FIELDS = ["points", "title", "author"];
const RULE_TEXTS = ["rules", "note"];
const FURTHER_FIELDS = [
  "type",
  "url",
  "geometry",
  "verify",
  "cell_mm",
  "new_page",
  "void",
  "repeat",
  "parts",
  "ignore",
  "drawn_as",
  "draw",
  "draw_solution",
];

interface FieldsProps {
  form: Form;
  puzzle: Puzzle;
  verdict: Verdict | null;
}

export function PuzzleFields({ form, puzzle, verdict }: FieldsProps) {
  const text = words.value;
  const { session, owner } = form;
  const own = puzzle.variant?.fields.filter(({ kind }) => kind !== "solution" && kind !== "boards") ?? [];
  const isLinked = puzzle.variant?.fields.some(({ kind }) => kind === "boards") ?? false;
  const clueFields = (areOnTheGrid: boolean) => (
    <div class="fields">
      {own
        .filter(({ kind }) => ON_THE_GRID.includes(kind) === areOnTheGrid)
        .map(({ name, kind, help }) => (
          <Field form={form} path={[name]} widget={widgetOfClues(kind)} help={help} key={name} />
        ))}
    </div>
  );
  const method = puzzle.variant?.methods.find(({ name }) => name === puzzle.method);
  const methods = puzzle.variant?.methods.map(({ name }) => name) ?? [];
  const isTyped = puzzle.variant?.type === "custom" && !puzzle.board && !puzzle.fields.solution;
  // Most of these are only edited as text. The place must not depend on what is typed, or the input would lose its focus.
  const isTextFirst = catalogue.value?.types.find(({ name }) => name === puzzle.variant?.type)?.family === "boards";
  const asText = (
    <Section title={text.asText} isOpen={!puzzle.board && !puzzle.fields.url && !isTyped && !isLinked}>
      {clueFields(true)}
      <SchemaFields form={form} table="puzzle" only={["solution"]} />
      <button disabled={verdict?.status !== "unique"} onClick={() => void session.edit(owner, { change: "complete" })}>
        {text.keepSolution}
      </button>
    </Section>
  );
  return (
    <>
      {isLinked && puzzle.variant && <LinkedBoards form={form} variant={puzzle.variant} />}
      {isTextFirst && asText}
      <Section title={text.details} isOpen>
        <SchemaFields form={form} table="puzzle" only={puzzle.variant ? MAIN_FIELDS : ["type", ...MAIN_FIELDS]} />
        {clueFields(false)}
      </Section>
      <Section title={text.rules} isOpen>
        {puzzle.variant && <Rules form={form} variant={puzzle.variant} />}
        <Section title={text.ownWords} isOpen={isTyped}>
          <SchemaFields form={form} table="puzzle" only={RULE_TEXTS} />
        </Section>
      </Section>
      <Section title={text.answerCode} isOpen={isTyped}>
        {!isTyped && (
          <div class="fields">
            <Field
              form={form}
              path={["key", "method"]}
              widget={{ kind: "choice", options: methods, isOpen: false }}
              help={method?.text}
            />
          </div>
        )}
        <SchemaFields
          form={form}
          table="key"
          prefix={["key"]}
          only={
            isTyped
              ? ["code", "text", "accept", "reject"]
              : ["expect", "blank", "filled", "whole", "accept", "reject", "text"]
          }
        />
      </Section>
      <Example session={session} puzzle={puzzle} verdict={verdict} />
      <Advice session={session} owner={owner} verdict={verdict} />
      {!isTextFirst && asText}
      <Section title={text.more}>
        <SchemaFields form={form} table="puzzle" only={FURTHER_FIELDS} except={puzzle.variant ? [] : ["type"]} />
      </Section>
    </>
  );
}

function Rules({ form, variant }: { form: Form; variant: Variant }) {
  const text = words.value;
  const { session, owner, fields } = form;
  const added = fields.with ? [fields.with.value].flat().map(String) : [];
  const set = (rules: string[]) =>
    session.edit(owner, { change: "set", path: ["with"], value: rules.length > 0 ? rules : null });
  // A script is named relative to the file that holds the puzzle.
  const folder = folderOf((fields.with ?? fields.file ?? fields.type ?? fields.url)?.place.file ?? "");
  const scripts = [...session.project.files.value.keys()]
    .filter((path) => path.endsWith(".rhai") && path.startsWith(folder))
    .map((path) => path.slice(folder.length));
  const offers = [...variant.offers, ...scripts.map((name) => ({ name, title: name }))];
  const newScript = async (name: string) => {
    const [path] = await session.start({ what: "rule", name });
    if (path) {
      await set([...added, "../".repeat(folder.split("/").length - 1) + path]);
      session.go({ screen: "files", path });
    }
  };
  return (
    <>
      <p class="prose">
        <Prose text={variant.rules} />
      </p>
      {variant.help && (
        <p class="help">
          <Prose text={variant.help} />
        </p>
      )}
      <div class="row" inert={!form.isCurrent}>
        {added.map((name) => (
          <span class="chip" key={name}>
            {scripts.includes(name) ? (
              <button class="link" onClick={() => session.go({ screen: "files", path: folder + name })}>
                {name}
              </button>
            ) : (
              name
            )}
            <button
              class="link"
              aria-label={`${text.remove}: ${name}`}
              onClick={() => void set(added.filter((other) => other !== name))}
            >
              ✕
            </button>
          </span>
        ))}
        <select
          name="rule"
          aria-label={text.addRule}
          value=""
          onChange={(event) => void set([...added, event.currentTarget.value])}
        >
          <option value="">{text.addRule}…</option>
          {offers
            .filter(({ name }) => !added.includes(name))
            .map(({ name, title }) => (
              <option value={name} key={name}>
                {title}
              </option>
            ))}
        </select>
        <Prompt label={text.newScript} hint="no-primes" onAnswer={(name) => void newScript(name)} />
      </div>
    </>
  );
}
