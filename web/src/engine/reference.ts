// What the engine knows without any contest.
import { effect, signal } from "@preact/signals";
import type { Files, Picture, Reply } from "../protocol";
import { language } from "../words";
import { type Context, Lane } from "./lane";

export const reference = new Lane();

export function contextOf(files: Files = new Map()): Context {
  return { files, contest: "", language: language.value, proof_seconds: null };
}

export const basics = reference.ask("basics", {}, contextOf());
export const catalogue = signal<Reply<"catalogue">["value"]>(null);

effect(() => {
  void reference.ask("catalogue", {}, contextOf()).then((reply) => (catalogue.value = reply.value));
});

const samples = new Map<string, Promise<Picture | null>>();

/** The picture of a type's example. */
export function sampleOf(name: string): Promise<Picture | null> {
  const sample = samples.get(name) ?? reference.ask("sample", { name }, contextOf()).then((reply) => reply.value);
  samples.set(name, sample);
  return sample;
}
