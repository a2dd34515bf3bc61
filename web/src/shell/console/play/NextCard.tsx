import { useState } from "preact/hooks";
import type { TableView } from "../../../generated/api";
import { useRoom } from "../../hooks";
import { namesAt } from "../../progress";
import { translate, t } from "../../text";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Select } from "../Select";
import type { CurrentRoom } from "../props";
import { TimerWaits } from "./TimerWaits";

/** Lets the facilitator put a card on top of the game's pile, unseen. Tables that have the same
 * cards all get it, or else the facilitator is asked first. */
export function NextCard({
  current: { view },
  table: { table },
}: {
  current: CurrentRoom;
  table: TableView;
}) {
  const room = useRoom();
  const [asking, setAsking] = useState<string | null>(null);
  const { pile = [], stacked = null } = view.controls[table] ?? {};
  if (!pile.length) return null;
  const stack = (table: number, card: string | null) => room.send({ type: "stack", table, card });
  const others = view.tables.filter((each) => {
    const controls = view.controls[each.table];
    const can = stacked !== null && controls?.pile.includes(stacked);
    return can && controls?.stacked !== stacked && each.stage.kind !== "over";
  });
  const peopled = view.tables.filter((each) => each.table === table || namesAt(each).length);
  const alike = view.room.same_luck && !view.cards_differ && peopled.length > 1;
  const level = view.tables.filter(
    (each) =>
      each.stage.kind !== "over" && String(view.controls[each.table]?.pile) === String(pile),
  );
  const abreast = alike && peopled.every((each) => level.includes(each));
  const choose = (card: string | null) => {
    if (abreast) level.forEach((each) => stack(each.table, card));
    else if (alike && card !== null) setAsking(card);
    else stack(table, card);
  };
  return (
    <div class="arrange">
      <Select
        label={`${t("console.play.next_card")} ${abreast ? t("console.play.card_for_all") : ""}`}
        value={asking ?? stacked ?? ""}
        set={(card) => choose(card || null)}
        options={[
          { value: "", title: t("console.play.any_card") },
          ...pile.map((value) => ({ value, title: translate(view.card_names[value] ?? value) })),
        ]}
      />
      {others.length > 0 && (
        <Button onClick={() => others.forEach((each) => stack(each.table, stacked))}>
          {t("console.play.every_table")}
        </Button>
      )}
      {asking !== null && (
        <Confirm
          title={t("console.play.end_same_title")}
          action={t("console.play.end_same")}
          close={() => setAsking(null)}
          confirm={() => stack(table, asking)}
        >
          <p>{t("console.play.end_same_warning")}</p>
          <TimerWaits tables={view.tables.filter((each) => each.table === table)} />
        </Confirm>
      )}
    </div>
  );
}
