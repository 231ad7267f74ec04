// The three ways to a new puzzle: a link, the gallery of types, and a picture.
import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { catalogue, sampleOf } from "../engine/reference";
import type { Changes, Owner, Picture, Source, TypeCard } from "../protocol";
import { takeIn } from "../store/intake";
import { words } from "../words";
import { folderOf, freePath } from "./form/Field";
import { FilePicker, focus, useAddress } from "./parts";
import type { Props } from "./Workspace";

export function AddPuzzle({ session, owner }: Props & { owner: Owner }) {
  const text = words.value;
  const [url, linkType, query, family] = [useSignal(""), useSignal(""), useSignal(""), useSignal("")];
  const [rows, columns] = [useSignal(6), useSignal(6)];
  const refusedUrl = useSignal<string | null>(null);
  const types = catalogue.value?.types ?? [];

  const add = async (source: Source, beside?: Changes) => {
    const added = await session.edit(owner, { change: "add-puzzle", source }, { beside });
    if (added) {
      const notices = session.notices.value;
      session.go({ screen: "puzzle", owner: added });
      session.notices.value = notices;
    }
  };
  const addLink = async (from: "link" | "url") => {
    await add({ from, url: url.value, name: linkType.value.trim() || null });
    refusedUrl.value = url.value;
  };
  const addPicture = async (chosen: File[]) => {
    const round = session.outline.reply.value?.value?.rounds.find(({ number }) => number === owner.round)?.fields?.file
      ?.value;
    const folder = folderOf(session.project.contest.value) + (typeof round === "string" ? folderOf(round) : "");
    for (const [name, bytes] of await takeIn(chosen)) {
      const file = freePath({ session }, folder, name);
      await add(
        { from: "picture", file: file.slice(folder.length), title: name.replace(/\.[^.]*$/, "") },
        new Map([[file, bytes]]),
      );
    }
  };

  return (
    <>
      <header class="heading">
        <h2>{text.addPuzzle}</h2>
      </header>
      <form class="card" onSubmit={(event) => (event.preventDefault(), void addLink("link"))}>
        <h3>{text.fromLink}</h3>
        <div class="link-form">
          <label>
            {text.link}
            <input
              required
              name="url"
              spellcheck={false}
              autocomplete="off"
              ref={focus}
              value={url}
              onInput={(event) => (url.value = event.currentTarget.value)}
            />
          </label>
          <label>
            {text.linkType}
            <input
              name="type"
              list="types"
              spellcheck={false}
              autocomplete="off"
              value={linkType}
              onInput={(event) => (linkType.value = event.currentTarget.value)}
            />
          </label>
          <button class="primary">{text.add}</button>
          {refusedUrl.value === url.value && (
            <button type="button" onClick={() => void addLink("url")}>
              {text.addAsLink}
            </button>
          )}
        </div>
        <datalist id="types">
          {types.map(({ name, title }) => (
            <option value={name} key={name}>
              {title}
            </option>
          ))}
        </datalist>
        <p class="help">{text.linkHelp}</p>
      </form>

      <section class="card row">
        <h3>{text.fromPicture}</h3>
        <FilePicker
          label={text.choose}
          accept=".svg,.png,.jpg,.jpeg,.pdf"
          onPick={(files) => void session.attempt(() => addPicture(files))}
        />
        <span class="help">{text.pictureHelp}</span>
      </section>

      <section class="card">
        <h3>{text.fromGallery}</h3>
        <div class="row">
          <input
            type="search"
            class="grow"
            spellcheck={false}
            aria-label={text.searchTypes}
            placeholder={text.searchTypes}
            value={query}
            onInput={(event) => (query.value = event.currentTarget.value)}
          />
          <select
            aria-label={text.family}
            value={family}
            onChange={(event) => (family.value = event.currentTarget.value)}
          >
            <option value="">{text.allFamilies}</option>
            {[...new Set(types.map((type) => type.family))].map((name) => (
              <option value={name} key={name}>
                {text.families[name] ?? name}
              </option>
            ))}
          </select>
          <SideInput name="rows" length={rows} />
          <SideInput name="columns" length={columns} />
        </div>
        <ul class="gallery">
          {matching(types, query.value, family.value).map((type) => (
            <Tile
              type={type}
              key={type.name}
              onPick={() =>
                void add({ from: "type", name: type.name, rows: side(rows.value), columns: side(columns.value) })
              }
            />
          ))}
        </ul>
      </section>
    </>
  );
}

function SideInput({ name, length }: { name: "rows" | "columns"; length: Signal<number> }) {
  return (
    <label class="row">
      {words.value[name]}
      <input
        type="number"
        name={name}
        min={1}
        value={length}
        onInput={(event) => (length.value = event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function side(typed: number): number {
  return Math.max(1, Math.round(typed) || 1);
}

/** The types with all the words in a name, and then those with them in their rules. */
function matching(types: TypeCard[], query: string, family: string): TypeCard[] {
  const wanted = query.toLowerCase().split(/\s+/);
  const has = (...texts: string[]) => wanted.every((word) => texts.some((text) => text.toLowerCase().includes(word)));
  const rank = (type: TypeCard) =>
    [
      type.title.toLowerCase() === query.trim().toLowerCase(),
      has(type.name, type.title, ...type.names),
      has(type.title, type.rules),
    ].indexOf(true);
  const found = types.filter((type) => rank(type) >= 0 && (!family || type.family === family));
  return found.sort((one, other) => rank(one) - rank(other) || one.title.localeCompare(other.title));
}

/** Its picture is drawn once it comes into view. */
function Tile({ type, onPick }: { type: TypeCard; onPick: () => void }) {
  const picture = useSignal<Picture | null>(null);
  const tile = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) {
        void sampleOf(type.name).then((sample) => (picture.value = sample));
      }
    });
    if (tile.current) {
      observer.observe(tile.current);
    }
    return () => observer.disconnect();
  }, []);
  const address = useAddress(picture.value);
  return (
    <li ref={tile}>
      <button title={type.rules} data-type={type.name} onClick={onPick}>
        <span class="thumb">{address && <img src={address} alt="" />}</span>
        {type.title}
      </button>
    </li>
  );
}
