// Which kind of input a field gets, by what the schema or its type's sheet says of it.
import type { Plain, Schema } from "../../protocol";

export type Widget =
  | { kind: "flag" | "number" | "line" | "lines" | "list" | "moment" | "zone" | "file" | "table" | "toml" }
  | { kind: "text"; isLong: boolean }
  | { kind: "choice"; options: Plain[]; isOpen: boolean };

/** A schema with what it refers to put in. */
export function resolved(schema: Schema | undefined, root: Schema): Schema {
  const reference = schema?.$ref ?? schema?.allOf?.[0]?.$ref;
  return { ...(reference ? root.definitions?.[reference.split("/").at(-1) ?? ""] : {}), ...schema };
}

export function widgetOf(schema: Schema): Widget {
  const types = [schema.type ?? []].flat();
  const options = schema.enum ?? schema.anyOf?.find((one) => one.enum)?.enum;
  if (schema.allOf?.[0]?.$ref?.endsWith("/text")) {
    return { kind: "text", isLong: schema.input === "markdown" };
  }
  if (schema.input && schema.input !== "markdown") {
    return { kind: schema.input };
  }
  if (options) {
    return { kind: "choice", options, isOpen: !schema.enum };
  }
  if (types.includes("string")) {
    return { kind: types.includes("array") ? "list" : "line" };
  }
  if (types.length === 1 && types[0] === "boolean") {
    return { kind: "flag" };
  }
  return { kind: types.length === 1 && (types[0] === "number" || types[0] === "integer") ? "number" : "toml" };
}

const OF_CLUE_FIELDS: Record<string, Widget> = {
  grid: { kind: "lines" },
  regions: { kind: "lines" },
  "regions-with-gaps": { kind: "lines" },
  solution: { kind: "lines" },
  lines: { kind: "lines" },
  outside: { kind: "line" },
  tokens: { kind: "line" },
  digits: { kind: "line" },
  letters: { kind: "line" },
  words: { kind: "list" },
  texts: { kind: "list" },
  "cell-lists": { kind: "list" },
  count: { kind: "number" },
  flag: { kind: "flag" },
  picture: { kind: "file" },
};

export function widgetOfClues(kind: string): Widget {
  return OF_CLUE_FIELDS[kind] ?? { kind: "toml" };
}

/** A value that a widget could not show whole is edited as TOML. */
export function suited(widget: Widget, value: Plain | undefined): Widget {
  const isSimple = (value: Plain | undefined) => typeof value !== "object";
  if (isSimple(value) || (widget.kind === "text" && !Array.isArray(value))) {
    return widget;
  }
  const isList = Array.isArray(value) && value.every(isSimple) && (widget.kind === "list" || widget.kind === "lines");
  return { kind: isList ? "list" : "toml" };
}
