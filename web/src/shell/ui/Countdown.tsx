import type { StageInfo } from "../../generated/api";
import { useRoom, useTick } from "../hooks";
import { t } from "../text";
import { Icon } from "./Icon";

export function Countdown({ stage }: { stage: StageInfo }) {
  const room = useRoom();
  const running = stage.deadline !== null;
  useTick(running ? 250 : null);

  const left = stage.deadline === null ? stage.left : stage.deadline - room.now();
  if (left === null) return null;
  const seconds = Math.max(0, Math.ceil(left));
  const share = Math.min(1, seconds / (stage.seconds ?? 1));
  const urgent = running && stage.kind === "decision" && seconds <= 10;
  return (
    <span
      class={urgent ? "countdown urgent" : "countdown"}
      role="timer"
      data-news={urgent ? t("access.hurry") : undefined}
      title={t("common.time_left")}
    >
      {running ? (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <circle class="dial" cx="12" cy="12" r="10.5" />
          <circle class="sweep" cx="12" cy="12" r="4" stroke-dasharray={`${share * 25.2} 26`} />
        </svg>
      ) : (
        <Icon name="pause" />
      )}
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
