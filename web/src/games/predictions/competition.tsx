import type { CompetitionScreens } from "../../shell/games";
import { t } from "../../shell/text";
import { entryName } from "../../shell/ui/League";
import { Builder } from "./Builder";
import { Bean, Crisis } from "./pieces";
import "./competition.css";

interface Facts {
  exact: boolean;
  expected: Record<string, { beans: number; crises: number }>;
}

export const competition: CompetitionScreens = {
  Builder,
  Brief: () => (
    <div class="brief stack">
      {["bids", "rounds", "floods"].map((part) => (
        <p key={part}>{t(`predictions.competition.brief.${part}`)}</p>
      ))}
    </div>
  ),
  Expected: ({ facts }) => {
    const { exact, expected } = facts as unknown as Facts;
    return (
      <table class="expected">
        <caption>{t("predictions.competition.expected", { exact })}</caption>
        <thead>
          <tr>
            <th>{t("predictions.competition.holding.title")}</th>
            <th>{t("predictions.competition.beans")}</th>
            <th>{t("predictions.competition.crises")}</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(expected).map(([holding, { beans, crises }]) => (
            <tr key={holding}>
              <td>{t(`predictions.competition.holding.${holding}`)}</td>
              <td>{t("predictions.competition.figure", { value: beans })}</td>
              <td>{t("predictions.competition.figure", { value: crises })}</td>
            </tr>
          ))}
        </tbody>
      </table>
    );
  },
  Means: ({ row: { scores } }) => (
    <span class="means">
      <span>
        <Bean /> {t("predictions.competition.means.beans", { ...scores.beans })}
      </span>
      <span>
        <Crisis /> {t("predictions.competition.means.crises", { ...scores.crises })}
      </span>
    </span>
  ),
  verdict: (row, entries) => {
    const safer = row.beaten_on.crises ?? 0;
    const crises = row.scores.crises?.mean ?? 0;
    const values = {
      name: entryName(row),
      crises,
      safer,
      others: entries - 1,
      all: safer === entries - 1,
    };
    return t("predictions.competition.verdict", values);
  },
};
