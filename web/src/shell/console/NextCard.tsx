import type { TableView } from "../../generated/api";
import { useRoom } from "../hooks";
import { speak, t } from "../text";
import { Button } from "../ui/Button";
import type { Desk } from "./RoomConsole";

/** Lets the facilitator put a card on top of the game's pile, unseen. */
export function NextCard({ desk: { view }, table: { table } }: { desk: Desk; table: TableView }) {
  const room = useRoom();
  const { pile = [], stacked = null } = view.controls[table] ?? {};
  if (!pile.length) return null;
  const stack = (table: number, card: string | null) => room.send({ type: "stack", table, card });
  const others = view.tables.filter((each) => {
    const controls = view.controls[each.table];
    const can = stacked !== null && controls?.pile.includes(stacked);
    return can && controls?.stacked !== stacked && each.stage.kind !== "over";
  });
  return (
    <div class="arrange">
      <label class="field">
        <span>{t("console.play.next_card")}</span>
        <select
          value={stacked ?? ""}
          onChange={(event) => stack(table, event.currentTarget.value || null)}
        >
          <option value="">{t("console.play.any_card")}</option>
          {pile.map((card) => (
            <option key={card} value={card}>
              {speak(view.card_names[card] ?? card)}
            </option>
          ))}
        </select>
      </label>
      {others.length > 0 && (
        <Button onClick={() => others.forEach((each) => stack(each.table, stacked))}>
          {t("console.play.every_table")}
        </Button>
      )}
    </div>
  );
}
