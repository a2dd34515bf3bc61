import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { present } from "../../shell/present";
import { listOf, t } from "../../shell/text";
import { Actions } from "../../shell/ui/Actions";
import { Button } from "../../shell/ui/Button";
import { mateName } from "../../shell/ui/TeamBadge";
import { useBack } from "../../shell/ui/back";
import { returnFocus } from "../../shell/ui/focus";
import { Tabletop } from "./Board";
import { Cabinet } from "./Cabinet";
import { Initiatives } from "./Initiatives";
import { DrmShelf, GoalShelf } from "./Shelf";
import type { Ministry } from "./generated";
import { Coin, Glyph } from "./pieces";
import {
  MANY_GOALS,
  type PhaseProps,
  type Scene,
  levelWorth,
  nameOf,
  purchases,
  say,
  useCards,
} from "./terms";

type Tab = "goals" | "drm" | "board";
type OwnProps = PhaseProps & { own: Ministry };

export function Investing(props: PhaseProps) {
  const { view, mates, seat } = props;
  const own = present(view.ministries[seat.seat]);
  const [tab, setTab] = useState<Tab>("goals");
  const [chosen, choose] = useState<string | null>(null);
  const goals = Object.keys(view.levels).length;
  const tap = (card: string) => choose(card === chosen ? null : card);
  const show = (card: string) => {
    setTab(card.startsWith("drm/") ? "drm" : "goals");
    choose(card);
  };
  const shelf = { view, mates, money: own.money, chosen, tap };
  return (
    <>
      <div class="phone-body stack desk">
        <Purse {...props} own={own} />
        <Initiatives view={view} />
        <nav class="shelves">
          {(["goals", "drm", "board"] as const).map((each) => (
            <button
              key={each}
              class={each === "board" ? "without-board" : ""}
              aria-pressed={each === tab}
              onClick={() => {
                setTab(each);
                choose(null);
              }}
            >
              {say(`tab.${each}`)}
              {each === "goals" && goals > MANY_GOALS && ` (${goals})`}
            </button>
          ))}
        </nav>
        {tab === "goals" && <GoalShelf {...shelf} />}
        {tab === "drm" && <DrmShelf {...shelf} />}
        {tab === "board" && (
          <div class="inlay">
            <Tabletop view={view} mates={mates} />
          </div>
        )}
        <div class="without-board">
          <Cabinet view={view} mates={mates} without={seat.seat} />
        </div>
      </div>
      <Actions screen={`${seat.seat} ${seat.decision} ${String(chosen !== null)}`}>
        {chosen ? (
          <Chosen {...props} own={own} card={chosen} close={() => choose(null)} />
        ) : (
          <>
            <Suggestions view={view} mates={mates} show={show} />
            <Finishing {...props} own={own} />
          </>
        )}
      </Actions>
    </>
  );
}

/** The minister's money, and the budget that it came from, line by line. */
function Purse({ view, seat, own }: OwnProps) {
  const box = useCards();
  const { savings, base, priorities, initiative, withheld, returned } = own.budget;
  const total = savings + base + priorities + initiative - withheld;
  const lines = Object.entries({
    ...(view.year === 1 ? { start: base } : { savings, base }),
    ...{ priorities, initiative, withheld: -withheld },
    [own.status === "fundraised" ? "raised" : "spent"]: own.money - total,
  }).filter(([line, amount]) => amount || line === "savings");
  return (
    <section class="purse-card">
      <p data-news={t("access.money", { amount: own.money })}>
        <Coin amount={own.money} />
        <strong>{box.ministers[seat.seat]?.name}</strong>
      </p>
      <dl>
        {lines.map(([line, amount], index) => (
          <div key={line} class={line}>
            <dt>{say(`budget.${line}`, { cards: view.marker, returned })}</dt>
            <dd>{amount < 0 ? `−${-amount}` : index ? `+${amount}` : amount}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Suggestions({ view, mates, show }: Scene & { show: (card: string) => void }) {
  const box = useCards();
  return (
    <div class="suggestions" role="status">
      {mates.map((mate) => {
        const [kind, id = ""] = mate.points_at?.split("/") ?? [];
        const card = nameOf(kind === "drm" ? box.drm : box.goals, id);
        return (
          card &&
          mate.seat !== view.seat && (
            <button key={mate.seat} onClick={() => show(`${kind}/${id}`)}>
              <Glyph id="pointer" /> {say("suggests", { name: mateName(mate), card })}
            </button>
          )
        );
      })}
    </div>
  );
}

/** The card in hand: what it means, and buying or pointing at it. */
function Chosen(props: OwnProps & { card: string; close: () => void }) {
  const { view, seat, own, card, close, pending, play, point } = props;
  const box = useCards();
  const [kind, id = ""] = card.split("/");
  const isDrm = kind === "drm";
  // If a colleague buys this level meanwhile, the button must not turn into the next one unseen.
  const [wanted, setWanted] = useState({ id, level: (view.levels[id] ?? 0) + 1 });
  if (wanted.id !== id) setWanted({ id, level: (view.levels[id] ?? 0) + 1 });
  const { level } = wanted;
  const { name = "", text = "" } = (isDrm ? box.drm : box.goals)[id] ?? {};
  const price = isDrm ? view.drm_cost : box.level_costs[level - 1];
  const move = isDrm ? { kind: "buy_drm", card: id } : { kind: "buy_level", goal: id, level };
  const offered = seat.offers.some(({ move: legal }) =>
    isDrm
      ? legal.kind === "buy_drm" && legal.card === id
      : legal.kind === "buy_level" && legal.goal === id && legal.level === level,
  );
  const bought = isDrm ? view.drm.includes(id) : (view.levels[id] ?? 0) >= level;
  const gain = levelWorth(box, level);
  const short = (price ?? 0) - own.money;
  const why =
    price === undefined || bought
      ? "owned"
      : own.status === "deciding" && short > 0
        ? "short"
        : "closed";
  const pointing = seat.mates[seat.seat]?.points_at === card;
  // The card opens below every tile, so focus goes to it, and afterwards back to its tile.
  const panel = useRef<HTMLElement>(null);
  const opener = useRef<Element | null>(null);
  useLayoutEffect(() => {
    opener.current = document.activeElement;
    panel.current?.focus();
  }, [card]);
  const leave = () => {
    returnFocus(opener.current);
    close();
  };
  useBack(leave);
  const act = (action: () => void) => () => {
    action();
    leave();
  };
  return (
    <section class="in-hand stack" tabIndex={-1} ref={panel} data-news="">
      <header>
        <h2>{isDrm || price === undefined ? name : say("level_of", { goal: name, level })}</h2>
        <Button look="quiet" icon="close" label={t("common.close")} onClick={leave} />
      </header>
      <p>
        {text}{" "}
        <strong>
          {isDrm ? say("drm.gives") : price !== undefined && say("gain", { count: gain })}
        </strong>
      </p>
      <div class="pair">
        <Button onClick={act(() => point(pointing ? null : card))}>
          {say(pointing ? "unpoint" : "point")}
        </Button>
        <Button
          look="primary"
          disabled={!offered || Boolean(pending)}
          onClick={act(() => play(move))}
        >
          {offered ? say("buy", { price: price ?? 0 }) : say(`cannot.${why}`, { short })}
        </Button>
      </div>
    </section>
  );
}

function Finishing({ view, mates, seat, own, pending, play, takeBack }: OwnProps) {
  const box = useCards();
  const back = takeBack && !pending && (
    <Button icon="undo" onClick={takeBack}>
      {t("play.take_back")}
    </Button>
  );
  if (own.status !== "deciding") {
    const awaited = mates.filter((mate) => view.ministries[mate.seat]?.status === "deciding");
    const names = listOf(Array.from(new Set(awaited.map(mateName))));
    return (
      <div class="pair trailing">
        <p data-news="">{say("waiting_for", { names })}</p>
        {back}
      </div>
    );
  }
  const fundraises = !own.bought.length;
  const kinds = seat.offers.map((offer) => offer.move.kind);
  const canBuy = kinds.some((kind) => kind.startsWith("buy"));
  const last = view.year === box.years;
  const excess = own.money + (fundraises ? box.fundraising : 0) - box.savings_cap;
  return (
    <>
      <p class="muted" data-news="">
        {pending
          ? t("play.sending")
          : say("hint", { bought: purchases(box, own), any: !fundraises, can: canBuy })}{" "}
        {last ? say("last_year") : excess > 0 && say("over_cap", { cap: box.savings_cap })}
      </p>
      <div class={back ? "pair" : "stack"}>
        {back}
        <Button
          look={canBuy ? undefined : "primary"}
          disabled={!kinds.length || Boolean(pending)}
          onClick={() => play({ kind: fundraises && !last ? "fundraise" : "done" })}
        >
          {fundraises && !last ? say("fundraise", { count: box.fundraising }) : say("done")}
        </Button>
      </div>
    </>
  );
}
