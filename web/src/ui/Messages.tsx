// Errors and warnings, each with its place and with the answers that settle it.
import { type Message, type Remedy, numberOf } from "../protocol";
import { words } from "../words";
import { Prompt, Prose } from "./parts";
import type { Props } from "./Workspace";

interface MessagesProps extends Props {
  messages: Message[];
  /** Whether they stand with their puzzle, so that they need not name it. */
  areLocal?: boolean;
  /** An answer to an outdated question could land in another puzzle. */
  isStale?: boolean;
  onSettled?: () => void;
}

export function Messages({ messages, isStale = false, ...rest }: MessagesProps) {
  return (
    messages.length > 0 && (
      <ul class={isStale ? "messages stale" : "messages"} inert={isStale}>
        {messages.map((message) => (
          <Entry message={message} {...rest} key={`${message.message} ${message.owner && numberOf(message.owner)}`} />
        ))}
      </ul>
    )
  );
}

function Entry({ session, message, areLocal, onSettled }: Omit<MessagesProps, "messages"> & { message: Message }) {
  const text = words.value;
  const { owner, place, hint, remedies } = message;
  const settle = (remedy: Remedy, typed: string) => void session.settle(message, remedy, typed).then(onSettled);
  return (
    <li class={message.severity}>
      <p class="cause">
        <span class="unseen">{text.severity[message.severity]}: </span>
        {owner && !areLocal && (
          <button class="link" onClick={() => session.go({ screen: "puzzle", owner })}>
            {text.puzzle(numberOf(owner))}
          </button>
        )}
        {owner && !areLocal && ": "}
        <Prose text={message.message} />
      </p>
      {hint && remedies.length === 0 && (
        <p class="quiet">
          <Prose text={hint} />
        </p>
      )}
      <div class="row">
        {remedies.map((remedy) =>
          remedy.action === "ask" || remedy.action === "ruling" ? (
            <Prompt key={remedy.label} label={remedy.label} onAnswer={(typed) => settle(remedy, typed)} />
          ) : (
            <button key={remedy.label} onClick={() => settle(remedy, "")}>
              <Prose text={remedy.label} />
            </button>
          ),
        )}
        {place && session.project.files.value.has(place.file) && (
          <button
            class="link place"
            onClick={() => session.go({ screen: "files", path: place.file, line: place.line })}
          >
            {place.file}
            {place.sheet && ` [${place.sheet}]`}:{place.line}
          </button>
        )}
      </div>
      {hint && remedies.length > 0 && (
        <details class="quiet">
          <summary>{text.more}</summary>
          <Prose text={hint} />
        </details>
      )}
    </li>
  );
}
