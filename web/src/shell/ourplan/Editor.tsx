import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { MeasureReview, PlanChoices, PlanOwn, PlanReview } from "../../generated/api";
import { useFetched } from "../debrief/useFetched";
import type { GameScreens } from "../games";
import { useRoom, useStored } from "../hooks";
import { Download } from "../plans/Download";
import { hasUnsent } from "../plans/Lines";
import { listOf, t, translate } from "../text";
import { Actions } from "../ui/Actions";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { TeamBadge } from "../ui/TeamBadge";
import { useLoaded } from "../useLoaded";
import { Adding } from "./Adding";
import { Measure } from "./Measure";
import { Ranking } from "./Ranking";
import { Piece, PinnedMap, ServedList } from "./parts";
import { NOTES, type PlanScene, keptAs, optionOf } from "./scene";
import { withEverySite } from "./sites";

interface Props {
  game: GameScreens;
  own: PlanOwn;
  plan: PlanReview;
  /** What goes at the foot of the first page. */
  children: ComponentChildren;
}

/** One table's plan on one phone. A reload comes back to the page that was open. */
export function Editor({ game, own: { person }, plan, children }: Props) {
  const { code } = useRoom();
  const { table } = plan;
  const { answer, error } = useFetched<PlanChoices>(`our-plan/choices?table=${table}`);
  const choices = useMemo(() => answer && withEverySite(answer), [answer]);
  const maps = useLoaded(game.planMaps);
  const [page, open] = useStored<number | "add" | null>(
    `planning.${code}.${person}.${table}`,
    null,
  );
  useEffect(() => scrollTo(0, 0), [page]);
  if (!choices || (game.planMaps && !maps))
    return <p class="loading">{error ?? t("our_plan.waiting")}</p>;
  const scene = { plan, choices, maps, from: { person, table } };
  const shown = [...plan.measures, ...plan.set_aside].find(({ measure }) => measure.id === page);
  const close = () => open(null);
  if (page === "add") return <Adding scene={scene} close={close} />;
  if (shown) return <Measure key={page} scene={scene} shown={shown} close={close} />;
  return (
    <Whole scene={scene} open={open}>
      {children}
    </Whole>
  );
}

interface WholeProps {
  scene: PlanScene;
  open: (page: number | "add") => void;
  children: ComponentChildren;
}

function Whole({ scene, open, children }: WholeProps) {
  const { plan, choices, maps, from } = scene;
  const { pending } = useRoom();
  const [ranking, setRanking] = useState(false);
  const coming = pending.flatMap((each) =>
    each.type === "add_measure" && each.table === from.table ? [each] : [],
  );
  const rows = (measures: MeasureReview[]) =>
    measures.map((each) => (
      <Row key={each.measure.id} scene={scene} shown={each} open={() => open(each.measure.id)} />
    ));
  const unserved = [...plan.hazards, ...plan.priorities]
    .filter(({ by }) => !by.length)
    .map(({ name }) => translate(name));
  const full = plan.measures.length >= plan.most;
  return (
    <main class="seat our-plan">
      <div class="phone-body stack">
        <div class="row spread">
          <h1 data-news="">{t("our_plan.title")}</h1>
          <TeamBadge team={plan.team} />
        </div>
        {!plan.measures.length && <p>{t("our_plan.how", { most: plan.most })}</p>}
        <div class={plan.spent > plan.budget ? "plan-budget over" : "plan-budget"}>
          <p role="status">{translate(plan.totals)}</p>
          <span>
            <span style={{ width: `${Math.min(100, (100 * plan.spent) / plan.budget)}%` }} />
          </span>
        </div>
        {plan.measures.length > 0 && unserved.length > 0 && (
          <p class="muted">{t("our_plan.served.lacking", { names: listOf(unserved) })}</p>
        )}
        <PinnedMap maps={maps} pins={plan.pins} />
        <ol class="plan-rows">
          {rows(plan.measures)}
          {coming.map(({ id, option }) => (
            <li key={id}>
              <div class="plan-row">
                <Piece piece={optionOf(choices, option).piece} />
                <span>
                  <strong>{translate(optionOf(choices, option).name)}</strong>
                  <small class="lacking">{t("early.plan.unsent")}</small>
                </span>
              </div>
            </li>
          ))}
        </ol>
        {plan.hazards.length > 0 && (
          <section class="card stack">
            <h2>{t("our_plan.hazards")}</h2>
            <ServedList rows={plan.hazards} />
          </section>
        )}
        {choices.priorities.length > 0 && (
          <section class="card stack">
            <h2>{t("our_plan.priorities")}</h2>
            <ServedList rows={plan.priorities} ranked />
            <Button icon="pencil" onClick={() => setRanking(true)}>
              {t(plan.order.length ? "our_plan.rank.again" : "our_plan.rank.title")}
            </Button>
          </section>
        )}
        {plan.set_aside.length > 0 && (
          <section class="stack">
            <h2>{t("our_plan.aside.title")}</h2>
            <ol class="plan-rows">{rows(plan.set_aside)}</ol>
          </section>
        )}
        <p class="muted">{translate(choices.caveat)}</p>
        {plan.measures.length > 0 && (
          <>
            <Download
              file="our-plan.pdf"
              query={`table=${from.table}`}
              label={t("early.plan.download")}
            />
            <Download
              file="our-plan.geojson"
              query={`table=${from.table}`}
              label={t("our_plan.geojson")}
            />
          </>
        )}
        {children}
      </div>
      <Actions screen="our plan">
        <Button look="primary" icon="plus" disabled={full} onClick={() => open("add")}>
          {t(full ? "our_plan.add.full" : "our_plan.add.title")}
        </Button>
      </Actions>
      {ranking && <Ranking scene={scene} close={() => setRanking(false)} />}
    </main>
  );
}

function Row({ scene, shown, open }: { scene: PlanScene; shown: MeasureReview; open: () => void }) {
  const { code, pending } = useRoom();
  const { measure, number, piece } = shown;
  const unsent =
    NOTES.some((note) => hasUnsent(keptAs(code, scene, measure.id, note), measure[note])) ||
    pending.some((each) => "measure" in each && each.measure === measure.id);
  const asked = (["lead", "when"] as const).filter((note) => measure.kept && !measure[note].length);
  return (
    <li>
      <button class="plan-row" onClick={open}>
        {number === null ? (
          <Piece piece={piece} />
        ) : (
          <b class="plan-number" style={{ background: piece[0]?.fill }}>
            {number}
          </b>
        )}
        <span>
          <strong>{translate(shown.name)}</strong>
          <small class={shown.needs_site ? "lacking" : ""}>{translate(shown.where)}</small>
          <small dir="auto">{listOf([...measure.lead, ...measure.when])}</small>
          <small class="lacking">
            {asked.map((note) => t(`our_plan.note.${note}.title`)).join(" ")}
          </small>
          {measure.objections.length > 0 && (
            <small>
              <Icon name="flag" /> {t("our_plan.objections", { count: measure.objections.length })}
            </small>
          )}
          {unsent && <small class="lacking">{t("early.plan.unsent")}</small>}
        </span>
        <small>{t("our_plan.cost", { cost: shown.cost })}</small>
      </button>
    </li>
  );
}
