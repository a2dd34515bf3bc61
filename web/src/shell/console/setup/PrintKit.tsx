import { useState } from "preact/hooks";
import type { KitOrder } from "../../../generated/api";
import { request } from "../../api";
import { languages, t } from "../../text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice, Form } from "../../ui/Form";
import { type Paper, PaperChoice } from "../PaperChoice";
import { explaining } from "../attempts";
import { saveAs } from "../download";

interface Props {
  rules: Pick<KitOrder, "game" | "preset" | "edition" | "teams" | "team_size">;
  /** Each team needs a kit of its own. */
  oneTable: boolean;
  consoleKey: string;
  close: () => void;
}

export function PrintKit({ rules, oneTable, consoleKey: key, close }: Props) {
  const { current, all } = languages();
  const [language, setLanguage] = useState(current);
  const [paper, setPaper] = useState<Paper>("a4");
  const submit = explaining(async () => {
    const response = await request("editions/kit", { key, body: { ...rules, language, paper } });
    saveAs(await response.blob(), `${rules.game}-${language}.pdf`);
    close();
  });
  return (
    <Dialog title={t("console.print.title")} close={close}>
      <Form submit={submit} footer={<Button look="primary">{t("console.print.now")}</Button>}>
        <p>{t("console.print.detail")}</p>
        <p>
          <strong>
            {t(oneTable ? "console.print.tables" : "console.print.hall", {
              teams: rules.teams ?? 1,
              team_size: rules.team_size ?? 1,
            })}
          </strong>
        </p>
        <Choice
          label={t("language.choose")}
          value={language}
          set={setLanguage}
          options={Object.entries(all).map(([value, title]) => ({ value, title }))}
        />
        <PaperChoice paper={paper} set={setPaper} />
      </Form>
    </Dialog>
  );
}
