import { useState } from "preact/hooks";
import type { PlanOverview, PlanReview, PlanRoom } from "../../../generated/api";
import { useFetched } from "../../debrief/useFetched";
import type { GameScreens } from "../../games";
import { useRoom, useSubmit } from "../../hooks";
import { Board } from "../../ourplan/Board";
import { ServedList } from "../../ourplan/parts";
import { NOTES } from "../../ourplan/scene";
import { Download } from "../../plans/Download";
import { listOf, t, translate } from "../../text";
import { Button } from "../../ui/Button";
import { Form, NumberField } from "../../ui/Form";
import { teamName } from "../../ui/TeamBadge";
import { type Paper, PaperChoice } from "../PaperChoice";
import { Select } from "../Select";
import { Invitation, Steps } from "../plans/parts";

type Page = NonNullable<PlanRoom["page"]>;

const PAGES: Page[] = ["write", "measures", "places"];

export function PlanInvitation({ planning: { begun } }: { planning: PlanRoom }) {
  const room = useRoom();
  return (
    <Invitation
      begun={begun}
      text={t("our_plan.console.invitation")}
      start={t("our_plan.open")}
      open={() => room.send({ type: "show_our_plan", page: "write" })}
    />
  );
}

/** The console while the tables write their plans, or compare them. */
export function OurPlan({ game, page, stamp }: { game: GameScreens; page: Page; stamp: number }) {
  const room = useRoom();
  const [table, read] = useState("");
  const [paper, setPaper] = useState<Paper>("a4");
  const path = table ? `our-plan?table=${table}` : "our-plan";
  const overview = useFetched<PlanOverview>(path, stamp).answer;
  const show = (page: Page | null) => room.send({ type: "show_our_plan", page });
  const begun = overview?.tables.filter((each) => each.measures) ?? [];
  return (
    <>
      <div class="stack">
        <Steps {...{ page, show }} pages={PAGES} name={(each) => t(`our_plan.page.${each}`)} />
        <section class="board-preview">
          <Board {...{ game, page, overview }} />
        </section>
        {begun.length > 0 && (
          <section class="card stack">
            <Select
              label={t("our_plan.console.read")}
              value={table}
              set={read}
              options={[
                { value: "", title: t("our_plan.console.choose") },
                ...begun.map((each) => ({ value: String(each.table), title: teamName(each.team) })),
              ]}
            />
            {overview?.plan && <Plan plan={overview.plan} />}
          </section>
        )}
      </div>
      <div class="stack everyone">
        <section class="card stack">
          <h2>{t("console.script.tip")}</h2>
          <p>{t(`our_plan.console.say.${page}`)}</p>
          <Button icon="close" onClick={() => show(null)}>
            {t("early.console.leave")}
          </Button>
        </section>
        {overview && page === "write" && <Budget key={overview.budget} overview={overview} />}
        <section class="card stack">
          <h2>{t("our_plan.console.plans")}</h2>
          <PaperChoice paper={paper} set={setPaper} />
          {begun.length > 0 && (
            <>
              <Download
                file="our-plan.pdf"
                query={`paper=${paper}`}
                label={t("early.console.print")}
              />
              <Download file="our-plan.geojson" query="" label={t("our_plan.geojson")} />
            </>
          )}
          <Download
            file="our-plan.pdf"
            query={`paper=${paper}&blank=true`}
            label={t("early.console.blank")}
          />
        </section>
      </div>
    </>
  );
}

function Budget({ overview }: { overview: PlanOverview }) {
  const submit = useSubmit();
  const [budget, set] = useState(overview.budget);
  return (
    <section class="card">
      <Form
        submit={() => submit({ type: "set_budget", budget })}
        footer={
          <Button disabled={budget === overview.budget}>{t("our_plan.console.set_budget")}</Button>
        }
      >
        <NumberField
          label={t("our_plan.console.budget")}
          value={budget}
          set={set}
          least={1}
          most={overview.most_budget}
        />
        <p class="muted">{translate(overview.caveat)}</p>
      </Form>
    </section>
  );
}

function Plan({ plan }: { plan: PlanReview }) {
  return (
    <>
      <p>{translate(plan.totals)}</p>
      {plan.measures.map(({ measure, number, name, where }) => (
        <div key={measure.id}>
          <h3>{t("our_plan.numbered", { number: number ?? 0, name })}</h3>
          <p class="muted">{translate(where)}</p>
          {NOTES.filter((note) => measure[note].length).map((note) => (
            <p key={note}>
              <i>{t(`our_plan.note.${note}.title`)}</i> <bdi>{listOf(measure[note])}</bdi>
            </p>
          ))}
        </div>
      ))}
      <ServedList rows={plan.hazards} />
      <ServedList rows={plan.priorities} ranked />
    </>
  );
}
