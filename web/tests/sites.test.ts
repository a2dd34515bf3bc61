import { expect, test } from "vitest";
import { withEverySite } from "../src/shell/ourplan/sites";

const site = (id: number, name: string) => ({ id, name, x: id, y: 0, capacity: 1, hazards: [] });
const REST = {
  id: 0,
  name: "",
  text: "",
  kind: "",
  piece: [],
  cost: 1,
  hazards: [],
  priorities: [],
};
const option = (sites: number[] | null) => ({ ...REST, sites });

test("each site of a kind has its own place, and takes what the first does", () => {
  const { sites, options } = withEverySite({
    sites: [site(1, "park"), site(2, "docks")],
    alike: [
      [
        [1, 1, 0],
        [3, 3, 0],
      ],
      [[2, 2, 0]],
    ],
    options: [option([1]), option([1, 2]), option(null)],
  });
  expect(sites).toEqual([site(1, "park"), site(2, "docks"), site(3, "park")]);
  expect(options).toEqual([option([1, 3]), option([1, 2, 3]), option(null)]);
});
