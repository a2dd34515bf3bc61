import { useState } from "preact/hooks";
import type { RoomInfo, Undoable } from "../../generated/api";
import { useRoom } from "../hooks";
import { listOf, t } from "../text";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Choice } from "../ui/Form";

interface Props {
  info: RoomInfo;
  table: number;
  action: Undoable | null;
}

export function UndoButton({ info, table, action: latest }: Props) {
  const room = useRoom();
  // The step that the dialog describes is the one sent, even if play has since gone on.
  const [action, setAction] = useState<Undoable | null>(null);
  const [dice, setDice] = useState<"same" | "fresh">("same");
  const ask = () => {
    setDice("same");
    setAction(latest);
  };
  return (
    <>
      <Button icon="undo" disabled={!latest} onClick={ask}>
        {t("console.undo.button")}
      </Button>
      {action && (
        <Confirm
          title={t("console.undo.title")}
          action={t("console.undo.now")}
          close={() => setAction(null)}
          confirm={() => room.send({ type: "undo", table, action: action.id, dice })}
        >
          <p>
            {t(`console.undo.${action.kind}`, {
              name: listOf(action.names) || t("common.bot"),
              phase: t(`${info.game}.phase.${action.phase}`, { round: action.round }),
            })}
          </p>
          {action.reveals && <p class="callout">{t("console.undo.reveal")}</p>}
          {action.reveals && action.kind !== "finish" && (
            <Choice
              label={t("console.undo.dice")}
              value={dice}
              set={setDice}
              options={(["same", "fresh"] as const).map((value) => ({
                value,
                title: t(`console.undo.${value}`),
                detail: t(`console.undo.${value}_detail`, {
                  restarts: action.restarts,
                  shared: info.same_luck,
                }),
              }))}
            />
          )}
        </Confirm>
      )}
    </>
  );
}
