/** The projector's picture: the weather on every team, and nobody's beans, bids or choices. */

import type { Progress, TableView } from "../../generated/api";
import { t } from "../../shell/text";
import { Icon } from "../../shell/ui/Icon";
import { TeamBadge } from "../../shell/ui/TeamBadge";
import { ClimateNews, Gauge, Primer } from "./Explainers";
import { Track } from "./Track";
import { Village } from "./Village";
import type { PublicView, Weather } from "./generated";
import { Cup, Die, Prize } from "./pieces";
import { say } from "./terms";

const MOST_REGIONS = 24;

type Props = { view: PublicView; progress: Progress[] };

export function Board({ table }: { table: TableView }) {
  const view = table.game as PublicView;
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
        <div class="weather-map">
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
          {progress.length <= MOST_REGIONS ? (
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
      {open && progress.length <= MOST_REGIONS && (
        <ul class={progress.length > 6 ? "envelopes small" : "envelopes"}>
          {progress.map((team) => (
            <li key={team.team}>
              <TeamBadge team={team.team} /> <Readiness team={team} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function Readiness({ team: { people, waiting } }: { team: Progress }) {
  if (!people) return <Icon name="bot" label={t("common.bots")} />;
  return (
    <span class={waiting ? "readiness" : "readiness done"}>
      {waiting ? (
        t("common.decided", { decided: people - waiting, people })
      ) : (
        <Icon name="check" label={t("predictions.team.sealed")} />
      )}
    </span>
  );
}

function Regions({ view, progress }: Props) {
  const count = progress.length;
  const size =
    count <= 4
      ? "few"
      : count <= 6
        ? "six"
        : count <= 8
          ? "eight"
          : count <= 10
            ? "some"
            : count <= 15
              ? "many"
              : "most";
  return (
    <ul class={`regions ${size}`}>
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
              <LocalDice view={view} weather={weather} />
            ) : (
              <p class="locals">
                <Readiness team={team} />
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function LocalDice({ view, weather }: { view: PublicView; weather: Weather }) {
  const count = weather.local.length;
  const columns = count <= 5 ? count : Math.ceil(count / 2);
  const fit = count <= 5 ? Math.min(1, 3.4 / count) : 0.55;
  return (
    <p class="locals" style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}>
      {weather.local.map((face, player) => (
        <span
          key={player}
          class={weather.flooded[player] ? "plot wet" : "plot"}
          style={{ fontSize: `${fit}em` }}
        >
          <Die kind="local" sides={view.terms.local_sides} face={face} rolling />
          <small class="reveal">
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
