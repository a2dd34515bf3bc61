import type { KitOrder } from "../../generated/api";
import { t } from "../text";
import { Choice } from "../ui/Form";

export type Paper = KitOrder["paper"];

const PAPERS = ["a4", "letter"] as const;

export function PaperChoice({ paper, set }: { paper: Paper; set: (paper: Paper) => void }) {
  return (
    <Choice
      label={t("console.print.paper")}
      value={paper}
      set={set}
      options={PAPERS.map((value) => ({ value, title: t(`console.print.${value}`) }))}
    />
  );
}
