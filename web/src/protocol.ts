// The requests that `src/contest/studio/` takes, and what it answers.
import type { Contents, Line } from "../../src/app/preview/viewer.js";

export type Bytes = Uint8Array<ArrayBuffer>;
/** A contest's files by their paths. Neither the map nor the bytes ever change, so their identity tells their state. */
export type Files = ReadonlyMap<string, Bytes>;
/** New bytes by path, or null for a file that goes. */
export type Changes = ReadonlyMap<string, Bytes | null>;

/** The contest, a round or a puzzle. Both numbers count from 1. */
export interface Owner {
  round: number | null;
  puzzle: number | null;
}

export const CONTEST: Owner = { round: null, puzzle: null };

export function isSameOwner(one: Owner | null | undefined, other: Owner | null | undefined): boolean {
  return one?.round === other?.round && one?.puzzle === other?.puzzle;
}

export function numberOf({ round, puzzle }: Owner): string {
  return [round, puzzle].filter((number) => number !== null).join(".");
}

export interface Place {
  file: string;
  /** In a workbook, where the line is a row. */
  sheet: string | null;
  line: number;
  last_line: number;
  column: number;
  length: number;
}

export interface Remedy {
  label: string;
  round: number | null;
  action:
    | "set"
    | "append"
    | "remove"
    | "ask"
    | "ruling"
    | "new-password"
    | "keep-password"
    | "lock"
    | "more-time"
    | "generate-example";
}

export interface Message {
  severity: "error" | "warning";
  message: string;
  hint: string | null;
  owner: Owner | null;
  place: Place | null;
  remedies: Remedy[];
}

export type Plain = string | number | boolean | null | Plain[] | { [name: string]: Plain };

export interface Written {
  value: Plain;
  toml: string;
  place: Place;
  fields: Fields | null;
}

export type Fields = Record<string, Written | undefined>;

export interface Schema {
  description?: string;
  type?: string | string[];
  input?: "markdown" | "lines" | "line" | "file" | "table" | "moment" | "zone";
  enum?: Plain[];
  const?: Plain;
  $ref?: string;
  allOf?: Schema[];
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  definitions?: Record<string, Schema>;
}

export interface TypeCard {
  name: string;
  title: string;
  family: string;
  names: string[];
  rules: string;
}

export interface Limits {
  file_bytes: number;
  files: number;
  folder_bytes: number;
}

/** An SVG file, and the left, top, right and bottom of what it shows, in cells. */
export interface Picture {
  svg: string;
  area: [number, number, number, number];
}

export interface Pictures {
  puzzle: Picture | null;
  solution: Picture | null;
}

export interface Listed {
  owner: Owner;
  title: string;
  points: number | null;
  is_void: boolean;
}

export interface Round {
  number: number | null;
  id: string | null;
  title: string | null;
  fields: Fields | null;
  points: number;
  puzzles: Listed[];
}

export interface Outline {
  title: string | null;
  languages: string[];
  fields: Fields;
  rounds: Round[];
  is_locked: boolean;
}

/** A row and a column, counted from 0. */
export type Cell = [number, number];
export type Side = "top" | "bottom" | "left" | "right";

export type Tool = { field: string; help: string } & (
  | { kind: "tokens"; is_on_corners: boolean; tokens: string[]; samples: string[] }
  | { kind: "outside"; sides: Partial<Record<Side, { field: string; tokens: string[] }>>; samples: string[] }
  | { kind: "regions" }
  | {
      kind: "lists";
      has_sets: boolean;
      items: { cells: Cell[]; text: string; value: string | null }[];
      samples: string[];
    }
);

export interface Board {
  rows: number;
  columns: number;
  tools: Tool[];
}

export interface Variant {
  type: string;
  rules: string;
  help: string | null;
  fields: { name: string; kind: string; help: string }[];
  methods: { name: string; text: string }[];
  offers: { name: string; title: string }[];
  /** Those of a linked puzzle; none while one of them cannot be read. */
  boards: Variant[];
}

export interface Puzzle {
  owner: Owner;
  title: string;
  fields: Fields;
  variant: Variant | null;
  picture: Picture | null;
  board: Board | null;
  method: string | null;
  marks: string[];
  example: "missing" | "declined" | "built-in" | "own";
}

export type Status = "unique" | "multiple" | "none" | "wrong" | "invalid" | "unproven" | "unchecked";

export interface Verdict {
  owner: Owner;
  status: Status;
  code: string | null;
  marks: [string, string][];
  pictures: Pictures | null;
  example: Pictures | null;
}

export interface Preview {
  summary: string;
  statuses: { owner: Owner; status: Status }[];
  documents: { name: string; is_current: boolean; contents: Contents }[];
}

export type Stroke = "new" | "extend" | "block";

export type Gesture =
  | { kind: "token"; field: string; cell: Cell; token: string }
  | { kind: "outside"; field: string; index: number; token: string }
  | { kind: "region"; field: string; cells: Cell[]; stroke: Stroke }
  | { kind: "add-list"; field: string; cells: Cell[]; value: string; has_sets: boolean; joins_last: boolean }
  | { kind: "list-value"; field: string; index: number; value: string }
  | { kind: "remove-list"; field: string; index: number }
  | { kind: "resize"; rows: number; columns: number };

export type Source =
  | { from: "type"; name: string; rows: number; columns: number }
  | { from: "link" | "url"; url: string; name: string | null }
  | { from: "picture"; file: string; title: string };

export type Change =
  | { change: "set"; path: string[]; value: Plain }
  | { change: "set-toml"; path: string[]; toml: string }
  | { change: "settle"; remedy: Remedy; typed: string }
  | { change: "add-puzzle"; source: Source }
  | { change: "add-round" | "remove" | "unlink" | "complete" | "add-board" }
  | { change: "remove-board"; number: number }
  | { change: "move"; to: Owner }
  | { change: "clue"; gesture: Gesture }
  | { change: "mark"; field: string; cells: Cell[]; shown: [string, string][] };

export type Start =
  { what: "empty" } | { what: "contest"; name: string | null } | { what: "layout" | "language" | "rule"; name: string };

export interface Order {
  round: number | null;
  wish: "none" | "keep" | "new";
  only_booklet: boolean;
  /** For locking: nobody has had what was locked before. */
  afresh?: boolean;
}

export interface Ranked {
  /** Null for a guest. */
  rank: number | null;
  player: string;
  points: number;
  correct: number;
  wrong: number;
  time?: string;
  rounds?: Record<string, number>;
}

export interface Finalist {
  seed: number;
  player: string;
  points: number;
  start_seconds: number;
  place: number | null;
}

export interface Standings {
  ranking: Ranked[];
  teams?: { rank: number | null; team: string; points: number; rounds?: Record<string, number> }[];
  playoffs?: { id: string; finalists: Finalist[] }[];
}

/** For each request, its further fields and the value of its answer. */
interface Exchanges {
  basics: [object, { samples: string[]; limits: Limits }];
  catalogue: [object, { version: string; types: TypeCard[]; sites: { id: string; title: string }[]; schema: Schema }];
  sample: [{ name: string }, Picture];
  start: [Start, string];
  contests: [object, string[]];
  text: [{ path: string }, { text: string; line_end: string }];
  outline: [object, Outline];
  puzzle: [{ owner: Owner }, Puzzle];
  verdict: [{ owner: Owner }, Verdict];
  edit: [{ edits: (Change & { owner: Owner })[] }, Owner];
  preview: [object, Preview];
  page: [{ document: string; page: number }, string];
  lines: [{ document: string }, Line[]];
  build: [Order, { summary: string }];
  lock: [Order, { summary: string; changes: string }];
  example: [{ owner: Owner; side: number | null; seed: number }, { count: number }];
  advice: [{ owner: Owner }, { owner: Owner; lines: string[] }];
  links: [{ site: string; with_answer: boolean }, { owner: Owner; url: string | null }[]];
  "testers-page": [{ with_answer: boolean }, string];
  score: [{ results: string[] }, { summary: string; standings: Standings; report: string }];
  archive: [
    { results: string[]; round: number | null; is_over: boolean; now: number },
    { summary: string; name: string },
  ];
  points: [{ times: string[] }, { table: string; changes: number }];
}

export type Ask = keyof Exchanges;
export type Question<Asked extends Ask> = Exchanges[Asked][0];

export interface Reply<Asked extends Ask> {
  /** Null after an error that stopped the request. */
  value: Exchanges[Asked][1] | null;
  messages: Message[];
  /** The new bytes of the contest's own files. */
  changes: Files;
  /** Files to download, such as `public/contest.pdf`. */
  outputs: Files;
}
