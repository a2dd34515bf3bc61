import { useState } from "preact/hooks";
import { useRoom } from "../../hooks";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Choice } from "../../ui/Form";
import { Select } from "../Select";
import type { CurrentRoom } from "../props";

export function TryAgain({ current: { view } }: { current: CurrentRoom }) {
  const room = useRoom();
  const [chosen, choose] = useState<number | null>(null);
  const [dice, setDice] = useState<"same" | "fresh">("same");
  const point = chosen === null ? undefined : view.restarts[chosen];
  if (view.room.homework) return null;
  return (
    <>
      <Button icon="undo" disabled={!view.restarts.length} onClick={() => choose(0)}>
        {t("console.branch.button")}
      </Button>
      {point && (
        <Confirm
          title={t("console.branch.title")}
          action={t("console.branch.now")}
          close={() => choose(null)}
          confirm={() => room.send({ type: "branch", phase: point[0], round: point[1], dice })}
        >
          <p>{t("console.branch.detail")}</p>
          <Select
            label={t("console.branch.from")}
            value={chosen ?? 0}
            set={choose}
            options={view.restarts.map(([phase, round], value) => ({
              value,
              title: t(`${view.room.game}.phase.${phase}`, { round }),
            }))}
          />
          <Choice
            label={t("console.undo.dice")}
            value={dice}
            set={setDice}
            options={(["same", "fresh"] as const).map((value) => ({
              value,
              title: t(`console.undo.${value}`),
              detail: t(`console.branch.${value}`),
            }))}
          />
        </Confirm>
      )}
    </>
  );
}
