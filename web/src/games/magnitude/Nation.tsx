import { Icon } from "../../shell/ui/Icon";
import { Wheel } from "./Wheel";
import { Glyph, colourOf } from "./pieces";
import {
  LEVELS,
  MANY_GOALS,
  type Scene,
  fallenGoals,
  hazardsOf,
  levelState,
  nameOf,
  pointers,
  say,
  useCards,
} from "./terms";
import "./rows.css";

/** The nation, and how far each of its goals has come. */
export function Nation(scene: Scene) {
  return useCards().by_minister ? <Rows {...scene} /> : <Wheel {...scene} />;
}

/** Each goal has its name on a line, and its three levels beneath. */
function Rows({ view, mates }: Scene) {
  const box = useCards();
  const goals = Object.values(box.goals);
  return (
    <section class={goals.length > MANY_GOALS ? "goal-rows" : "goal-rows roomy"}>
      <header>
        <strong dir="auto">{nameOf(box.nations, view.nation)}</strong>
        <span>
          {hazardsOf(box, view.nation).map((id) => (
            <span key={id} class="hazard-name" role="img" aria-label={nameOf(box.hazards, id)}>
              <Glyph id={id} />
            </span>
          ))}
        </span>
      </header>
      <ul>
        {goals.map(({ id, name }) => {
          const built = view.levels[id] ?? 0;
          const lost = fallenGoals(view).filter((goal) => goal === id).length;
          const pointed = pointers(mates, `goal/${id}`).length > 0;
          return (
            <li key={id} class={pointed ? "pointed" : ""} style={{ color: colourOf(box, id) }}>
              <b>
                <Glyph id={id} /> <span>{name}</span>
              </b>
              <span class="levels" role="img" aria-label={say("level", { level: built })}>
                {LEVELS.map((level) => {
                  const state = levelState(level, built, lost);
                  const next = state === "bare" && level === built + 1 && view.phase !== "over";
                  return (
                    <i key={`${level} ${state}`} class={state}>
                      {state === "built" && <Icon name="check" />}
                      {state === "fallen" && <Icon name="close" />}
                      {next && <span>{box.level_costs[level - 1]}</span>}
                    </i>
                  );
                })}
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
