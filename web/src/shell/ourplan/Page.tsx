import type { ComponentChildren } from "preact";
import type { PlanOption } from "../../generated/api";
import { listOf, t, translate } from "../text";
import { Button } from "../ui/Button";
import { useBack } from "../ui/back";
import { type PlanScene, hazardNames } from "./scene";

interface Props {
  title: string;
  close: () => void;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** Any page of a phone's plan but the first. */
export function Page({ title, close, actions, children }: Props) {
  useBack(close);
  return (
    <main class="seat our-plan">
      <div class="phone-body stack">
        <header class="plan-heading">
          <Button icon="back" label={t("our_plan.back")} onClick={close} />
          <h1 data-news="">{title}</h1>
        </header>
        {children}
      </div>
      {actions}
    </main>
  );
}

export function About({ scene: { choices }, option }: { scene: PlanScene; option: PlanOption }) {
  const hazards = hazardNames(choices, option.hazards);
  const priorities = choices.priorities.filter((_, at) => option.priorities.includes(at));
  return (
    <p>
      {translate(option.text)} <b class="plan-cost">{t("our_plan.cost", { cost: option.cost })}</b>
      <small class="muted plan-about">
        {hazards && t("our_plan.against", { hazards })}{" "}
        {priorities.length > 0 &&
          t("our_plan.serves", { priorities: listOf(priorities.map(translate)) })}
      </small>
    </p>
  );
}
