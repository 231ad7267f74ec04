// The standings as tables: the players, the playoffs and the teams.
import type { ComponentChildren } from "preact";
import type { Finalist, Standings } from "../protocol";
import { words } from "../words";

/** The files have all the players. */
const MOST_ROWS = 200;

/** A heading, and what a row has under it. The second column of a table has the names. */
type Column<Row> = [string, (row: Row) => ComponentChildren];

export function Ranking({ standings: { ranking, teams, playoffs = [] } }: { standings: Standings }) {
  const text = words.value.table;
  const rank = ({ rank }: { rank: number | null }) => rank ?? <span class="quiet">{text.guest}</span>;
  const total = ({ points }: { points: number }) => <strong>{points}</strong>;
  return (
    <div class="scrolls" tabindex={0}>
      <Table
        rows={ranking}
        columns={[
          [text.rank, rank],
          [text.player, (row) => row.player],
          [text.points, total],
          ...roundColumns(ranking),
          [text.correct, (row) => row.correct],
          [text.wrong, (row) => row.wrong],
        ]}
      />
      {playoffs.map(({ id, finalists }) => (
        <section key={id}>
          <h4>{playoffs.length > 1 ? `${words.value.playoff}: ${id}` : words.value.playoff}</h4>
          {finalists.every(({ place }) => place === null) && <p class="quiet">{text.toBePlayed}</p>}
          <Table<Finalist>
            rows={finalists}
            columns={[
              [text.seed, (row) => row.seed],
              [text.player, (row) => row.player],
              [text.points, (row) => row.points],
              [text.start, (row) => clock(row.start_seconds)],
              [text.place, (row) => <strong>{row.place}</strong>],
            ]}
          />
        </section>
      ))}
      {teams && <h4>{text.teams}</h4>}
      {teams && (
        <Table
          rows={teams}
          columns={[[text.rank, rank], [text.team, (row) => row.team], [text.points, total], ...roundColumns(teams)]}
        />
      )}
    </div>
  );
}

function roundColumns<Row extends { rounds?: Record<string, number> }>(rows: Row[]): Column<Row>[] {
  const ids = new Set(rows.flatMap((row) => Object.keys(row.rounds ?? {})));
  return [...ids].map((id) => [id, (row) => row.rounds?.[id]]);
}

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function Table<Row>({ rows, columns }: { rows: Row[]; columns: Column<Row>[] }) {
  const classOf = (index: number) => (index === 1 ? "name" : undefined);
  return (
    rows.length > 0 && (
      <>
        <table class="ranking">
          <thead>
            <tr>
              {columns.map(([heading], index) => (
                <th class={classOf(index)} key={index}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, MOST_ROWS).map((row, place) => (
              <tr key={place}>
                {columns.map(([, cell], index) => (
                  <td class={classOf(index)} key={index}>
                    {cell(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {rows.length > MOST_ROWS && <p class="quiet">{words.value.table.further(rows.length - MOST_ROWS)}</p>}
      </>
    )
  );
}
