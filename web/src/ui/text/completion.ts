// Offers the names of fields and their values in a contest file, from the schema.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { catalogue } from "../../engine/reference";
import type { Schema } from "../../protocol";
import { resolved } from "../form/widgets";

export function completeToml(context: CompletionContext): CompletionResult | null {
  const root = catalogue.value?.schema;
  const before = context.state.sliceDoc(0, context.pos);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const isInGrid = before.split(/'''|"""/).length % 2 === 0;
  if (!root || isInGrid) {
    return null;
  }
  const header = [...before.matchAll(/^\s*\[+([\w.-]+)\]+/gm)].at(-1)?.[1]?.split(".").at(-1);
  // A round's or a puzzle's own file has its fields at the top.
  const table = header
    ? root.definitions?.[header]
    : { properties: { ...root.definitions?.round?.properties, ...root.definitions?.puzzle?.properties } };
  const word = /[\w-]*$/.exec(line)?.[0] ?? "";
  const field = /^\s*([\w-]+)\s*=/.exec(line)?.[1];
  let options: Completion[] = [];
  if (/^\s*\[+[\w-]*$/.test(line)) {
    options = names(root, "");
  } else if (/^\s*[\w-]*$/.test(line) && (word || context.explicit)) {
    options = names(table, " = ");
  } else if (field === "key" && /[{,]\s*\w*$/.test(line)) {
    options = names(root.definitions?.key, " = ");
  } else if (field && line.split('"').length % 2 === 0) {
    const inner = /(\w+)\s*=\s*"[^"]*$/.exec(line)?.[1] ?? field;
    const schema =
      field === "with"
        ? root.definitions?.rule
        : (field === "key" ? root.definitions?.key : table)?.properties?.[inner];
    options = values(resolved(schema, root));
  }
  return { from: context.pos - word.length, options, validFor: /^[\w-]*$/ };
}

function names(table: Schema | undefined, suffix: string): Completion[] {
  return Object.entries(table?.properties ?? {}).map(([label, { description }]) => ({
    label,
    apply: label + suffix,
    info: description,
  }));
}

function values(schema: Schema): Completion[] {
  const own = (schema.enum ?? [schema.const]).filter((value) => typeof value === "string");
  return [...own.map((label) => ({ label, info: schema.description })), ...(schema.anyOf ?? []).flatMap(values)];
}
