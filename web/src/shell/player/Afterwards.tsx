import { useState } from "preact/hooks";
import type { Deck, Own, SeatView } from "../../generated/api";
import { StoryCard } from "../debrief/SlideView";
import { useFetched } from "../debrief/useFetched";
import { useRoom } from "../hooks";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";

/** What the record says of this seat's own game. */
export function OwnStory({ seat: { table, seat, stage } }: { seat: SeatView }) {
  const { answer, error } = useFetched<Deck>(`tables/${table}/seats/${seat}/story`, stage.id);
  return (
    <>
      {error && <p class="callout">{error}</p>}
      {answer?.slides.map((shown) => (
        <StoryCard key={shown.slide.id} shown={shown} />
      ))}
    </>
  );
}

export function EraseMe({ person: { id, name } }: { person: Own }) {
  const room = useRoom();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button look="quiet" icon="trash" onClick={() => setAsking(true)}>
        {t("ask.erase", { name })}
      </Button>
      {asking && (
        <Confirm
          title={t("ask.erase", { name })}
          action={t("ask.erase_now")}
          danger
          close={() => setAsking(false)}
          confirm={() => room.send({ type: "remove", person: id })}
        >
          <p>{t("ask.erase_warning")}</p>
        </Confirm>
      )}
    </>
  );
}
