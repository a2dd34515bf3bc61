/** The things on the table: dice, cups, beans and tokens. Each is 1em square. */

import type { ComponentChildren } from "preact";
import { t } from "../../shell/text";
import type { Result } from "./generated";

function Piece(props: { kind: string; label?: string; children: ComponentChildren }) {
  const { kind, label, children } = props;
  return (
    <svg
      class={`piece ${kind}`}
      viewBox="0 0 40 40"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {children}
    </svg>
  );
}

/** Cells of a three-by-three grid, for each face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieProps {
  kind: "regional" | "local";
  sides: number;
  /** Left out for a die not yet rolled. */
  face?: number;
  rolling?: boolean;
}

export function Die({ kind, sides, face, rolling }: DieProps) {
  const pips = sides <= 6 && face ? PIPS[face - 1] : undefined;
  const label = t(`predictions.die.${kind}`, { face: face ?? 0, sides });
  return (
    <Piece kind={`die ${kind} ${rolling ? "rolling" : ""}`} label={label}>
      {sides <= 6 ? (
        <>
          <rect class="edge" x="2" y="4" width="36" height="35" rx="8" />
          <rect class="face" x="2" y="1.5" width="36" height="35" rx="8" />
        </>
      ) : (
        <>
          <path class="edge" d="M20 .8l18 9.7v19L20 39.2 2 29.5v-19z" />
          <path class="face" d="M20 .8l18 28.7H2z" />
        </>
      )}
      {pips?.map((cell) => (
        <circle key={cell} cx={11 + 9 * (cell % 3)} cy={10 + 9 * Math.floor(cell / 3)} r="3.4" />
      ))}
      {!pips && (
        <text x="20" y={sides <= 6 ? 27.5 : 27} font-size={sides <= 6 ? 24 : 21}>
          {face ?? "?"}
        </text>
      )}
    </Piece>
  );
}

export function Cup() {
  return (
    <Piece kind="cup" label={t("predictions.die.hidden")}>
      <path d="M10 3h20l6 31H4z" fill="#b0431f" />
      <path d="M25 3h5l6 31h-7z" fill="#8c3216" />
      <rect x="1" y="32" width="38" height="6" rx="3" fill="#dd8048" />
      <text x="20" y="26" font-size="20" fill="#ffe9c9">
        ?
      </text>
    </Piece>
  );
}

export function Bean({ label }: { label?: string }) {
  return (
    <Piece kind="bean" label={label}>
      <path
        d="M13 3c7-2 10 3 10 8s3 6 8 8c8 4 6 17-5 18C13 38 3 28 3 17 3 10 7 5 13 3z"
        fill="#8f2f1f"
      />
      <path
        d="M9 14c-1 6 2 12 7 15"
        fill="none"
        stroke="#d98468"
        stroke-width="3"
        stroke-linecap="round"
      />
      <path
        d="M22 16q1 3 4 4"
        fill="none"
        stroke="#fbe9d0"
        stroke-width="2.5"
        stroke-linecap="round"
      />
    </Piece>
  );
}

export function Crisis({ label }: { label?: string }) {
  return (
    <Piece kind="crisis" label={label}>
      <path
        d="M20 5l16 29H4z"
        fill="#c2331a"
        stroke="#c2331a"
        stroke-width="5"
        stroke-linejoin="round"
      />
      <path d="M20 14v10m0 6v.1" stroke="#fff" stroke-width="4.5" stroke-linecap="round" />
    </Piece>
  );
}

export function Sandbags() {
  const bags = [
    [1, 26],
    [20, 26],
    [4, 16],
    [18, 16],
    [11, 6],
  ];
  return (
    <Piece kind="sandbags">
      {bags.map(([x, y]) => (
        <rect
          key={`${x} ${y}`}
          x={x}
          y={y}
          width="19"
          height="11"
          rx="5"
          fill="#ecc985"
          stroke="#8a6420"
          stroke-width="1.5"
        />
      ))}
    </Piece>
  );
}

export function Hourglass() {
  return (
    <Piece kind="hourglass">
      <path
        d="M11 5h18c0 9-7 11-7 15s7 6 7 15H11c0-9 7-11 7-15s-7-6-7-15z"
        fill="#e9f5f8"
        stroke="#47616a"
        stroke-width="1.5"
      />
      <path d="M14 11h12l-6 7zm-1 23q7-12 14 0z" fill="#e0a52e" />
      <path d="M8 4h24M8 36h24" stroke="#8a5a2b" stroke-width="4" stroke-linecap="round" />
    </Piece>
  );
}

export function Prize({ prize }: { prize: "forecast" | "drr" }) {
  return (
    <Piece kind="prize">
      <circle
        cx="20"
        cy="20"
        r="19"
        fill={prize === "forecast" ? "#1f6fa8" : "#256b3d"}
        stroke="#f4b942"
        stroke-width="2"
      />
      <g
        fill="none"
        stroke="#fff"
        stroke-width="2.2"
        stroke-linecap="round"
        stroke-linejoin="round"
      >
        {prize === "forecast" ? (
          <path d="M15 31l5-14 5 14m-8-5h6M20 16v.1M15.5 11.5a6.5 6.5 0 000 9m9-9a6.5 6.5 0 010 9M12 9a11 11 0 000 14m16-14a11 11 0 010 14" />
        ) : (
          <path d="M10 17l10-9 10 9m-17-2v7h14v-7m-12 7v7m10-7v7M9 29q3-3 5.5 0t5.5 0 5.5 0 5.5 0" />
        )}
      </g>
    </Piece>
  );
}

const VERDICT_MARKS: Record<Result["verdict"], string> = {
  worthy_action: "M20 8l3.6 7.6 8.4 1.1-6.1 5.8 1.5 8.3-7.4-4-7.4 4 1.5-8.3-6.1-5.8 8.4-1.1z",
  acted_in_vain: "M11 20h18",
  failed_to_act: "M13 13l14 14m0-14L13 27",
  worthy_inaction: "M11 21l6 6 12-13",
};

export function VerdictMark({ verdict }: { verdict: Result["verdict"] }) {
  return (
    <Piece kind={`verdict-mark ${verdict}`} label={t(`predictions.verdict.${verdict}.name`)}>
      <circle cx="20" cy="20" r="19" />
      <path d={VERDICT_MARKS[verdict]} />
    </Piece>
  );
}

export function Scores({ scores }: { scores: Record<string, number> }) {
  const { beans = 0, crises = 0 } = scores;
  return (
    <span class="scores">
      <span class="won">
        {(["forecast", "drr"] as const).map(
          (prize) =>
            Boolean(scores[prize]) && (
              <span key={prize}>
                <Prize prize={prize} /> {t(`predictions.${prize}.name`)}
              </span>
            ),
        )}
      </span>
      <span>
        <Bean /> {t("predictions.beans", { count: beans })}
      </span>
      <span class={crises ? "" : "nil"}>
        <Crisis /> {t("predictions.crises", { count: crises })}
      </span>
    </span>
  );
}
