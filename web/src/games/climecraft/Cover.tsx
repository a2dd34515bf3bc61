import { zoneLook } from "./drawings";
import { RADIUS, hexagon } from "./geometry";

/** From the mountains to the sea, by Local Climate Zone. */
const TRANSECT = [15, 15, 11, 11, 12, 14, 6, 6, 5, 2, 1, 2, 4, 3, 5, 8, 10, 6, 14, 16, 17, 17, 17];
const SHIFTS = [1, 0, -1, 1, 0];

export function Cover() {
  return (
    <svg
      class="cover-art"
      viewBox="20 0 740 120"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {SHIFTS.flatMap((shift, row) =>
        TRANSECT.map((plain, column) => {
          const { colour, silhouette, ink } = zoneLook(TRANSECT[column + shift] ?? plain);
          const x = RADIUS * Math.sqrt(3) * (column + (row % 2) / 2);
          return (
            <g key={`${row}/${column}`} transform={`translate(${x} ${1.5 * RADIUS * row})`}>
              <path d={hexagon()} fill={colour} stroke="#fff6dc" />
              <path d={silhouette} fill={ink} opacity="0.7" transform="translate(-12 -11)" />
            </g>
          );
        }),
      )}
    </svg>
  );
}
