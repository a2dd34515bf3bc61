/** The projector's picture: the weather on every team, and nobody's beans, bids or choices. */

import type { Progress } from "../../generated/api";
import type { TableOf } from "../../shell/games";
import { useRoom } from "../../shell/hooks";
import { present } from "../../shell/present";
import { t } from "../../shell/text";
import { Icon } from "../../shell/ui/Icon";
import { Pages } from "../../shell/ui/Pages";
import { TeamBadge } from "../../shell/ui/TeamBadge";
import { wayOf } from "../../shell/ways";
import { ClimateNews, Gauge, Primer } from "./Explainers";
import { PlaceStrip } from "./Place";
import { Track } from "./Track";
import { Village } from "./Village";
import type { PublicView, Weather } from "./generated";
import { Cup, Die, Prize } from "./pieces";
import { type Predictions, say } from "./terms";

const MAX_REGIONS = 24;
/** In em: the projector's board, and what a local die needs, bare and with its word. */
const [WIDTH, DIE_WIDTH, WORD_WIDTH] = [54, 1.7, 4];

type Props = { view: PublicView; progress: Progress[] };

export function Board({ table }: { table: TableOf<Predictions> }) {
  const view = withoutAbsent(table.game, table.progress);
  const everyone = view.weather.flatMap((team) => team.flooded);
  const values = { flooded: everyone.filter(Boolean).length, players: everyone.length };
  return (
    <div class="board" key={table.stage.id}>
      <header>
        <h1 class={view.weather.length ? "reveal" : ""}>
          {say(`headline.${view.phase}`, view, values)}
        </h1>
        <Track view={view} />
      </header>
      <Scene view={view} progress={table.progress} />
    </div>
  );
}

/** On paper, nobody rolled the die that the record holds for a player who is away. */
function withoutAbsent(view: PublicView, progress: Progress[]): PublicView {
  const weather = view.weather.map((team, index) => {
    const isHere = (_: unknown, place: number) => !progress[index]?.away.includes(place);
    return { ...team, local: team.local.filter(isHere), flooded: team.flooded.filter(isHere) };
  });
  return { ...view, weather };
}

function Scene({ view, progress }: Props) {
  switch (view.phase) {
    case "intro":
      return <Primer view={view} />;
    case "climate":
      return <ClimateNews view={view} />;
    case "forecast_bid":
    case "forecast_result":
      return <Sale view={view} progress={progress} prize="forecast" />;
    case "drr_bid":
    case "drr_result":
      return <Sale view={view} progress={progress} prize="drr" />;
    default:
      return (
        <div class={view.terms.place ? "weather-map placed" : "weather-map"}>
          {view.weather.length ? (
            <p class="legend">
              <Die kind="regional" sides={view.terms.regional_sides} />{" "}
              {t("predictions.board.regional")} +{" "}
              <Die kind="local" sides={view.terms.local_sides} /> {say("board.local", view)}
            </p>
          ) : (
            <div class="legend costs">
              <p>{say("board.costs", view)}</p>
              <Gauge odds={view.terms.odds} />
            </div>
          )}
          <PlaceStrip view={view} />
          {progress.length <= MAX_REGIONS ? (
            <Regions view={view} progress={progress} />
          ) : (
            <Hall view={view} />
          )}
        </div>
      );
  }
}

function Sale({ view, progress, prize }: Props & { prize: "forecast" | "drr" }) {
  const open = view.phase.endsWith("_bid");
  const places = view.terms[`${prize}_places`];
  return (
    <div class="sale">
      <section class={`lot ${prize}`}>
        <Prize prize={prize} />
        <h2>{say(`${prize}.gives`, view)}</h2>
        <p>{say(open ? "bid.rules" : "board.sold", view, { places })}</p>
      </section>
      {open && progress.length <= MAX_REGIONS && (
        <ul class={progress.length > 6 ? "envelopes small" : "envelopes"}>
          {progress.map((team) => (
            <li key={team.team}>
              <TeamBadge team={team.team} /> <Readiness team={team} brief={progress.length > 12} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function Readiness({ team: { people, waiting }, brief }: { team: Progress; brief?: boolean }) {
  const { room } = present(useRoom().view);
  if (wayOf(room).onPaper) return null; // The laptop hears of a decision only once it is over.
  if (!people) return <Icon name="bot" label={t("common.bots")} />;
  const count = t("common.decided", { decided: people - waiting, people });
  return (
    <span class={waiting ? "readiness" : "readiness done"}>
      {waiting && brief ? (
        <Icon name="dots" label={count} />
      ) : waiting ? (
        count
      ) : (
        <Icon name="check" label={t("predictions.team.sealed")} />
      )}
    </span>
  );
}

function Regions({ view, progress }: Props) {
  const count = progress.length;
  const rows = count <= 3 ? 1 : count <= 8 ? 2 : count <= 15 ? 3 : 4;
  const columns = Math.ceil(count / rows);
  return (
    <Pages class={`regions rows-${rows}`} style={{ "--columns": columns }}>
      {progress.map((team, index) => {
        const weather = view.weather[index];
        const flooded = Boolean(weather?.flooded.includes(true));
        return (
          <li key={team.team} class="region">
            <div class="scene">
              <Village sky={!weather ? "showers" : flooded ? "storm" : "clear"} flooded={flooded} />
              <p class="flag">
                <TeamBadge team={team.team} />
              </p>
              <p class="sum">
                {weather ? (
                  <Die
                    kind="regional"
                    sides={view.terms.regional_sides}
                    face={weather.regional}
                    rolling
                  />
                ) : (
                  <Cup />
                )}
              </p>
            </div>
            {weather ? (
              <LocalDice view={view} weather={weather} width={WIDTH / columns} />
            ) : (
              <p class="locals">
                <Readiness team={team} />
              </p>
            )}
          </li>
        );
      })}
    </Pages>
  );
}

/** `width` is the region's, in em. Where a word would not fit, waves alone mark a flood. */
function LocalDice(props: { view: PublicView; weather: Weather; width: number }) {
  const { view, weather, width } = props;
  const count = weather.local.length;
  const columns = width / count >= DIE_WIDTH ? count : Math.ceil(count / 2);
  const worded = width / count >= WORD_WIDTH && width > WIDTH / 5;
  return (
    <p
      class={worded ? "locals worded" : "locals"}
      style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}
    >
      {weather.local.map((face, player) => (
        <span key={player} class={weather.flooded[player] ? "plot wet" : "plot"}>
          <Die kind="local" sides={view.terms.local_sides} face={face} rolling />
          <small class={worded ? "reveal" : "unseen"}>
            {t("predictions.board.plot", { flooded: Boolean(weather.flooded[player]) })}
          </small>
        </span>
      ))}
    </p>
  );
}

/** With too many teams to draw each, the floods are counted by the regional die's face. */
function Hall({ view }: { view: PublicView }) {
  const sides = view.terms.regional_sides;
  if (!view.weather.length) {
    return (
      <div class="scene panorama">
        <Village sky="showers" />
        <p class="sum">
          <Cup /> + <Die kind="local" sides={view.terms.local_sides} />
        </p>
      </div>
    );
  }
  return (
    <ol class="rain-gauges">
      {Array.from({ length: sides }, (_, index) => {
        const players = view.weather
          .filter((team) => team.regional === index + 1)
          .flatMap((team) => team.flooded);
        const flooded = players.filter(Boolean).length;
        return (
          <li key={index}>
            <span class="tube">
              <span style={{ height: `${(100 * flooded) / (players.length || 1)}%` }} />
            </span>
            <Die kind="regional" sides={sides} face={index + 1} rolling />
            {t("predictions.board.flooded_of", { flooded, players: players.length })}
          </li>
        );
      })}
    </ol>
  );
}
