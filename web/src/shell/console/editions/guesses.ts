import type { MapEditOrder, Message } from "../../../generated/api";

/** The notes on how a map's file was read. One that is named after a brush, such as `flow`, tells
 * of a guess, and no longer holds once that brush has been used. */
export function notOverruled(notes: Message[], edits: Pick<MapEditOrder, "brush">[]): Message[] {
  return notes.filter(({ key }) => !edits.some(({ brush }) => key.endsWith(`.${brush}`)));
}
