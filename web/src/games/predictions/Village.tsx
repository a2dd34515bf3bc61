/** The riverside village that each player looks after. It fills whatever box it is put in. */

interface Props {
  sky: "clear" | "showers" | "storm";
  flooded?: boolean;
  sandbags?: boolean;
  /** The forecast's radio mast. */
  mast?: boolean;
  /** DRR: the houses stand on stilts. */
  stilts?: boolean;
}

const HOUSES = [
  { x: 108, y: 128, wall: "#fbe9c8", roof: "#c8552f" },
  { x: 290, y: 126, wall: "#f6d7a7", roof: "#7c4a8e" },
  { x: 342, y: 131, wall: "#fff6e0", roof: "#c8552f" },
  { x: 400, y: 127, wall: "#f3c98b", roof: "#0b6e78" },
  { x: 596, y: 129, wall: "#fff6e0", roof: "#b0431f" },
];
const TREES = [40, 70, 178, 214, 252, 492, 536, 660, 694];
const CLOUDS = [
  [60, 34],
  [215, 24],
  [325, 30],
  [505, 26],
  [625, 36],
];
const WAVE = `M-60 0${"q15-7 30 0t30 0".repeat(14)}v90H-60z`;

export function Village({ sky, flooded, sandbags, mast, stilts }: Props) {
  return (
    <svg
      class={`village ${sky}`}
      viewBox="0 0 720 170"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <rect class="sky" width="720" height="170" />
      {sky !== "storm" && <circle cx="412" cy="40" r="22" fill="#ffd257" />}
      <path
        class="far"
        d="M0 96l60-34 50 26 70-42 80 48 56-26 60 30 84-46 80 44 70-30 110 40v70H0z"
      />
      <path class="near" d="M0 112q90-30 180-6t190-6 180 0 170 4v70H0z" />
      {mast && (
        <g
          transform="translate(462 108)"
          fill="none"
          stroke="#fff"
          stroke-width="2.5"
          stroke-linecap="round"
        >
          <path d="M-9 0L0-38 9 0M-6-12H6M-3-24h6" stroke="#33505b" />
          <path d="M-8-47a11 11 0 000 16M8-47a11 11 0 010 16" />
          <circle cy="-39" r="3.5" fill="#c8452f" stroke="none" />
        </g>
      )}
      <path class="field" d="M0 126q180-14 360-5t360-2v60H0z" />
      {TREES.map((x, index) => (
        <g
          key={x}
          transform={`translate(${x} ${124 + (index % 3) * 3}) scale(${0.8 + (index % 3) * 0.16})`}
        >
          <path d="M-2 0v-16h4V0z" fill="#6b4526" />
          <circle cy="-25" r="13" fill="#2b7546" />
          <circle cx="-5" cy="-29" r="7" fill="#459459" />
        </g>
      ))}
      <Houses houses={HOUSES} stilts={stilts} />
      {sky !== "clear" && (
        <g class="rain">
          {Array.from({ length: 46 }, (_, drop) => (
            <path key={drop} d={`M${drop * 16 + 8} ${44 + ((drop * 37) % 70)}l-4 12`} />
          ))}
        </g>
      )}
      <g class="clouds">
        {CLOUDS.map(([x, y]) => (
          <path
            key={x}
            transform={`translate(${x} ${y})`}
            d="M-38 16a13 13 0 013-25 19 19 0 0134-8 16 16 0 0126 9 12 12 0 017 24z"
          />
        ))}
      </g>
      <Water level={flooded ? "high" : ""} />
      {flooded && sandbags && (
        <>
          <path class="field" d="M268 146v-26q0-12 14-12h166q14 0 14 12v26z" />
          <Houses houses={HOUSES.slice(1, 4)} stilts={stilts} />
        </>
      )}
      {sandbags && (
        <g fill="#ecc985" stroke="#8a6420" stroke-width="1.2">
          {Array.from({ length: 19 }, (_, bag) => (
            <rect
              key={bag}
              x={bag < 10 ? 270 + bag * 19 : 279.5 + (bag - 10) * 19}
              y={bag < 10 ? 139 : 130}
              width="20"
              height="10"
              rx="4.5"
            />
          ))}
        </g>
      )}
      {flooded && sandbags && <Water level="held" />}
    </svg>
  );
}

function Houses({ houses, stilts }: { houses: typeof HOUSES; stilts?: boolean }) {
  return (
    <>
      {houses.map(({ x, y, wall, roof }) => (
        <g key={x} transform={`translate(${x} ${stilts ? y - 14 : y})`}>
          {stilts && <path d="M3 0v15M19 0v15M35 0v15M-2 1h42" stroke="#6b4526" stroke-width="3" />}
          <path d="M0 0v-25h38V0z" fill={wall} />
          <path d="M-6-23l25-19 25 19z" fill={roof} />
          <path d="M7 0v-16h9V0z" fill="#6b4526" />
          <path d="M23-9v-8h9v8z" fill="#5aa7cf" />
        </g>
      ))}
    </>
  );
}

function Water({ level }: { level: "" | "high" | "held" }) {
  return (
    <g class={`water ${level}`} opacity="0.85">
      <path d={WAVE} fill="#5db3dd" />
      <path d={WAVE} transform="translate(22 10)" fill="#2a7fb8" />
    </g>
  );
}
