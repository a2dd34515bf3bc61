import type { GameInfo, Plan, Session } from "../../generated/api";
import { t } from "../text";
import { NumberField } from "../ui/Form";

interface Props {
  info: GameInfo;
  session: Session;
  plan: Plan;
  set: (plan: Plan) => void;
}

/** The proposed teams and timers, which the facilitator may adjust. */
export function Proposal({ info, session, plan, set }: Props) {
  const { teams, team_size, per_phone, joining_minutes: joining } = plan;
  const play = Math.round(
    plan.timers.reduce((sum, each) => sum + each.times * each.seconds, 0) / 60,
  );
  const talk = Math.max(0, session.minutes - joining - play);
  const sharing = session.per_seat ?? 1;
  const bots = Math.max(0, teams * team_size - Math.ceil(session.people / sharing));
  const setTimer = (phase: string, seconds: number) =>
    set({
      ...plan,
      timers: plan.timers.map((each) => (each.phase === phase ? { ...each, seconds } : each)),
    });
  const parts = { joining, play, talk };
  return (
    <section class="proposal stack" aria-live="polite">
      <p>
        <strong>{t("console.plan.teams", { teams, team_size, bots, sharing })}</strong>{" "}
        {t("console.plan.phones", { per_phone })}
      </p>
      {plan.without_phone > 0 && (
        <p class="callout">{t("console.plan.too_few_phones", { count: plan.without_phone })}</p>
      )}
      <ol class="timeline">
        {Object.entries(parts).map(([part, minutes]) => (
          <li key={part} class={part} style={{ flexGrow: minutes }}>
            {t(`console.plan.part.${part}`, { minutes })}
          </li>
        ))}
      </ol>
      {session.minutes < plan.least_minutes && (
        <p class="callout">{t("console.plan.too_short", { minutes: plan.least_minutes })}</p>
      )}
      <details>
        <summary>{t("console.plan.adjust")}</summary>
        <div class="fields">
          <NumberField
            label={t("console.plan.team_count")}
            value={teams}
            set={(teams) => set({ ...plan, teams })}
            least={info.least_teams}
            most={2000}
          />
          <NumberField
            label={t("console.plan.team_size")}
            value={team_size}
            set={(team_size) => set({ ...plan, team_size })}
            least={info.team_sizes[0]}
            most={info.team_sizes[1]}
          />
          {plan.timers.map(({ phase, seconds }) => (
            <NumberField
              key={phase}
              label={t("console.plan.timer", { phase: t(`${session.game}.console.${phase}.name`) })}
              value={seconds}
              set={(value) => setTimer(phase, value)}
              least={1}
              most={3600}
            />
          ))}
        </div>
      </details>
    </section>
  );
}
