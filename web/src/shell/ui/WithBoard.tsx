import type { ComponentChildren } from "preact";
import "./with-board.css";

interface Props {
  board: ComponentChildren;
  children: ComponentChildren;
}

/** A player's controls, with the board beside them on a tablet, where `.without-board` is hidden. */
export function WithBoard({ board, children }: Props) {
  return (
    <div class="with-board">
      <aside class="beside">{board}</aside>
      <div class="seat">{children}</div>
    </div>
  );
}
