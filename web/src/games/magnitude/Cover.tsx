import { colourAt } from "./pieces";

const HEIGHTS = [34, 58, 44, 76, 52, 66, 38, 48];

/** A town of eight towers behind a sea wall, with a wave on its way. */
export function Cover() {
  return (
    <svg
      class="cover-art"
      viewBox="0 0 800 130"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <path fill="#fbd9a0" d="M0 0h800v130H0z" />
      <circle fill="#f4b942" cx="560" cy="42" r="24" />
      <path fill="#c9c58b" d="M0 110V60l70-32 80 44 70-40 110 56 120-30 90 52z" />
      <path fill="#8fae6e" d="M0 110V88q90-34 190-4t330 20v6z" />
      {HEIGHTS.map((height, index) => {
        const [x, y] = [236 + index * 29, 108 - height];
        return (
          <g key={index}>
            <path fill={colourAt(index)} d={`M${x} 108V${y}l13-8 13 8V108z`} />
            <path
              stroke="#fff6dc"
              stroke-width="5"
              stroke-dasharray="6 7"
              d={`M${x + 8} ${y + 6}V102M${x + 18} ${y + 6}V102`}
            />
          </g>
        );
      })}
      <path
        fill="#1f6fa8"
        d="M480 130v-26q24 4 30-16c8-34 46-40 66-22-30-4-34 26-6 32q40 6 70-4t70 0 90 0v36z"
      />
      <path
        fill="none"
        stroke="#fff"
        stroke-width="4"
        stroke-linecap="round"
        d="M513 86c8-28 36-34 56-22M600 112q15-8 30 0t30 0m40 6q15-8 30 0t30 0"
      />
      <path fill="#4d7c45" d="M0 107h490v23H0z" />
      <path fill="#12343f" d="M472 130l4-52h12l10 52z" />
    </svg>
  );
}
