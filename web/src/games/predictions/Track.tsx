import type { PlayerView, PublicView } from "./generated";
import { VerdictMark } from "./pieces";
import { isPractice, ownPlace, say } from "./terms";

/** The rounds as a row of stones, each marked with how it went. */
export function Track({ view }: { view: PlayerView | PublicView }) {
  const practice = isPractice(view);
  const length = practice ? view.terms.practice_rounds : view.terms.rounds;
  const verdictIn = (round: number) => {
    if (!("history" in view)) return undefined;
    const own = ownPlace(view);
    const played = view.history.find((each) => each.round === round && each.practice === practice);
    return played?.results[own]?.verdict;
  };
  return (
    <div class="track">
      <strong>{say(practice ? "track.practice" : "track.round", view)}</strong>
      <ol>
        {Array.from({ length }, (_, index) => {
          const round = index + 1;
          const verdict = verdictIn(round);
          const when = round === view.round ? "current" : round < view.round ? "past" : "";
          return (
            <li key={round} class={when} aria-hidden={!verdict}>
              {verdict ? <VerdictMark verdict={verdict} /> : round}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
