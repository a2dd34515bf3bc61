/** Bringing a real city's map into an edition, and opening the one that it has. */

import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Shelf } from "../../../generated/api";
import type { MapEditorProps } from "../../games";
import { t, translate } from "../../text";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Form";
import { reloadWhenReachable, useGame } from "../../useGame";
import { base64, tooLarge } from "../files";
import { MAP_FILES, MapDialog, Redraw } from "./MapDialog";
import { FileButton } from "./parts";
import type { MadeMap, MapDraft, MapFile } from "./useMapDraft";

interface Props {
  order: { game: string; text: string; key: string };
  /** The edition's, as it stands. */
  box: unknown;
  /** The map that was last made for it here, with its file. */
  earlier?: MadeMap;
  shelf: Shelf;
  disabled: boolean;
  keep: (made: MadeMap) => void;
  refuse: (problems: string[]) => void;
}

export function MapUpload({ order, box, earlier, shelf, disabled, keep, refuse }: Props) {
  const game = useGame(order.game);
  const [editor, setEditor] = useState<{ MapEditor: ComponentType<MapEditorProps> }>();
  useEffect(() => void game?.mapEditor?.load().then(setEditor, reloadWhenReachable), [game]);
  const [open, setOpen] = useState<{ first: MapDraft; earlier?: MadeMap }>();
  const [replacing, setReplacing] = useState<MapDraft>();
  const [typed, setTyped] = useState("");
  const edges = typed
    .split(/[,;\s]+/)
    .filter(Boolean)
    .map(Number);
  const unclear = edges.length > 0 && (edges.length !== 4 || !edges.every(isFinite));
  const isReal = Boolean(box && game?.mapEditor?.suits(box));
  const ready = !disabled && game !== undefined && (editor !== undefined || !game.mapEditor);

  const read = async (kind: string, file: File): Promise<MapFile | string> => {
    const { name } = file;
    const refusal = tooLarge(file, shelf.megabytes[kind]);
    if (refusal) return translate(refusal);
    return base64(file).then(
      (data) => ({ name, data }),
      () => t("console.edition.map.unread", { name }),
    );
  };
  const take = async (chosen: File) => {
    const file = await read("map", chosen);
    refuse(typeof file === "string" ? [file] : []);
    if (typeof file === "string") return;
    const [west = NaN, south = NaN, east = NaN, north = NaN] = edges;
    const first: MapDraft = {
      drawing: { file, bbox: edges.length ? [west, south, east, north] : null },
      edits: [],
    };
    if (isReal) setReplacing(first);
    else setOpen({ first });
  };
  const reopen = () => {
    if (!earlier?.draft.drawing.file) return setOpen({ first: { drawing: {}, edits: [] } });
    // A name may have been changed again in the form.
    const edits = earlier.draft.edits.filter(
      ({ brush, value = "" }) =>
        brush !== "mountains" &&
        (!brush.endsWith("name") || JSON.stringify(box).includes(JSON.stringify(value.trim()))),
    );
    setOpen({ first: { drawing: earlier.draft.drawing, edits }, earlier });
  };
  const done = (made: MadeMap | undefined, problems: string[]) => {
    setOpen(undefined);
    if (made && made.text !== order.text) keep(made);
    refuse(problems);
  };
  return (
    <div class="stack">
      <p class="muted">{t("console.edition.map.detail")}</p>
      <div class="row">
        {isReal && (
          <Button icon="pencil" disabled={!ready} onClick={reopen}>
            {t("console.edition.map.change")}
          </Button>
        )}
        <FileButton
          label={t("console.edition.map.upload")}
          accept={MAP_FILES}
          disabled={!ready || unclear}
          take={(file) => void take(file)}
        />
      </div>
      <TextField label={t("console.edition.map.box")} value={typed} set={setTyped} most={100} />
      {unclear && <p class="callout">{t("console.edition.map.bad_box")}</p>}
      {replacing && (
        <Redraw
          why={t("console.edition.map.replaces")}
          confirm={() => setOpen({ first: replacing })}
          close={() => setReplacing(undefined)}
        />
      )}
      {open && <MapDialog {...{ order, read, done, ...open }} Editor={editor?.MapEditor} />}
    </div>
  );
}
