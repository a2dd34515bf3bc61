import { useState } from "preact/hooks";
import { HEADINGS } from "../../early/headings";
import { usePolled, useRoom } from "../../hooks";
import { Download } from "../../plans/Download";
import { t } from "../../text";
import { teamName } from "../../ui/TeamBadge";
import { type Paper, PaperChoice } from "../PaperChoice";
import { Select } from "../Select";

/** `teams` are those that have written. */
export function TeamPlans({ teams }: { teams: number[] }) {
  const [paper, setPaper] = useState<Paper>("a4");
  const [chosen, choose] = useState<number>();
  const team = teams.find((each) => each === chosen) ?? teams[0];
  return (
    <section class="card stack">
      <h2>{t("early.console.plans")}</h2>
      <PaperChoice paper={paper} set={setPaper} />
      {team !== undefined && (
        <>
          <Download file="plans.pdf" query={`paper=${paper}`} label={t("early.console.print")} />
          <Download file="plans.csv" query="" label={t("early.console.sheet")} />
        </>
      )}
      <Download
        file="plans.pdf"
        query={`paper=${paper}&blank=true`}
        label={t("early.console.blank")}
      />
      {team === undefined ? (
        <p class="muted">{t("early.console.no_plans")}</p>
      ) : (
        <>
          <Select
            label={t("early.plan.teams", { count: teams.length })}
            value={team}
            set={choose}
            options={teams.map((value) => ({ value, title: teamName(value) }))}
          />
          <Plan key={team} team={team} />
        </>
      )}
    </section>
  );
}

function Plan({ team }: { team: number }) {
  const { code, hello } = useRoom();
  const plan = usePolled<Record<string, string[]>>(`rooms/${code}/plans/${team}`, hello.key, 3000);
  return (
    <>
      {HEADINGS.filter((heading) => plan?.[heading]).map((heading) => (
        <div key={heading}>
          <h3>{t(`early.heading.${heading}.title`)}</h3>
          {plan?.[heading]?.map((line) => (
            <p key={line} dir="auto">
              {line}
            </p>
          ))}
        </div>
      ))}
    </>
  );
}
