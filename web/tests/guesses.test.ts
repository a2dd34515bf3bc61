import { expect, test } from "vitest";
import { notOverruled } from "../src/shell/console/editions/guesses";

const note = (name: string) => ({ key: `climecraft.console.editing.${name}`, values: {} });
const READ = ["made", "no_data_sea", "flow"].map(note);

test("the guess at a river's direction is told until the river is turned", () => {
  expect(notOverruled(READ, [{ brush: "zone" }, { brush: "sea" }])).toEqual(READ);
  expect(notOverruled(READ, [{ brush: "flow" }])).toEqual(READ.slice(0, 2));
});
