import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/text";
import { Actions } from "../../shell/ui/Actions";
import { Button } from "../../shell/ui/Button";
import { Icon } from "../../shell/ui/Icon";
import type { PhaseProps } from "./Seat";
import type { Member } from "./generated";

export type Move = NonNullable<Member["choice"]>;

/** The move that this player has made or is sending, unless the phone must keep it sealed. */
export function ownMove({ view, pending, sealed }: PhaseProps): Move | null {
  const made = view.members.find((member) => member.seat === view.seat)?.choice ?? null;
  return (pending as Move | null) ?? (sealed ? null : made);
}

/** Shows `children` until a move is made, and then that move, with a way to change it. */
export function Controls(props: PhaseProps & { children: ComponentChildren }) {
  const { seat, pending, children } = props;
  const [reopened, setReopened] = useState<string>();
  const move = ownMove(props);
  const screen = `${seat.seat} ${seat.decision}`;
  if (!move || (reopened === seat.decision && !pending)) {
    return (
      <Actions screen={`choose ${screen}`}>
        <fieldset class="stack" disabled={!seat.offers.length}>
          {children}
        </fieldset>
      </Actions>
    );
  }
  return (
    <Actions screen={`made ${screen}`}>
      <div class={pending ? "made pending" : "made"} data-news="">
        <Icon name={pending ? "dots" : "check"} />
        <p>
          <strong>{t(`predictions.made.${move.kind}`, { ...move })}</strong>
          <span>{t(pending ? "play.sending" : "play.received")}</span>
        </p>
        {!pending && seat.offers.length > 0 && (
          <Button onClick={() => setReopened(seat.decision)}>{t("common.change")}</Button>
        )}
      </div>
    </Actions>
  );
}
