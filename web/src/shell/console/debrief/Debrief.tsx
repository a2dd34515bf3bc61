import { useEffect, useState } from "preact/hooks";
import type { Debriefing, DebriefView, Question, Written, Showing } from "../../../generated/api";
import { SlideView, wordsOf } from "../../debrief/SlideView";
import { useFetched } from "../../debrief/useFetched";
import { useRoom, useTick } from "../../hooks";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Toggle } from "../../ui/Form";
import { teamName } from "../../ui/TeamBadge";
import { EarlyInvitation } from "../early/EarlyAction";
import { QuestionForm } from "../lobby/QuestionForm";
import { SurveyButton } from "../lobby/Survey";
import { PlanInvitation } from "../ourplan/OurPlan";
import type { CurrentRoom } from "../props";
import { Replay } from "./Replay";
import { AMPLE_MINUTES, MinutesLeft, SlideList } from "./SlideList";
import { TryAgain } from "./TryAgain";

const KEYS: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** The way into the debrief. Fetching the slides now also has them ready. */
export function DebriefInvitation({ current }: { current: CurrentRoom }) {
  const room = useRoom();
  const { homework } = current.view.room;
  const minute = useTick(60_000);
  const { answer, error } = useFetched<DebriefView>("debrief", minute);
  const [corrected, setCorrected] = useState<number>();
  const minutes = corrected ?? answer?.minutes ?? AMPLE_MINUTES;
  const slide = answer?.slides.find((each) => each.core)?.slide.id;
  return (
    <section class="card stack">
      <h2>{t("console.debrief.title")}</h2>
      <p class={error ? "callout bad" : ""}>{error ?? t("console.debrief.invitation")}</p>
      {homework && !answer && !error && (
        <p role="status">{t("console.homework.pooling", { count: homework.finishers ?? 0 })}</p>
      )}
      <MinutesLeft value={minutes} set={setCorrected} />
      <div class="main-action">
        <Button
          look="primary"
          icon="play"
          disabled={!slide}
          onClick={() => slide && room.send({ type: "present", showing: { slide, minutes } })}
        >
          {t("console.debrief.start")}
        </Button>
      </div>
      <div class="row">
        <TryAgain current={current} />
        <SurveyButton current={current} />
      </div>
    </section>
  );
}

/** The console while the room looks at the slides. */
export function Debrief({ current, debrief }: { current: CurrentRoom; debrief: Debriefing }) {
  const room = useRoom();
  const { answer: deck, error } = useFetched<DebriefView>("debrief", debrief.stamp);
  const [polling, setPolling] = useState(false);
  // Quick presses of a clicker count from the last one sent, not the last one saved.
  const sent = room.pending.flatMap((each) => (each.type === "present" && each.showing) || []);
  const showing = { ...debrief.showing, ...sent.pop() };
  const present = (change: Partial<Showing>) =>
    room.send({ type: "present", showing: { ...showing, ...change } });
  const open = (slide: string) => present({ slide, results: false, page: 0, replay: null });
  const slides = deck?.slides ?? [];
  const shown = slides.find(({ slide }) => slide.id === showing.slide);
  // Back and Next keep to the short debrief, or to the deeper slides, which end with the actions.
  const walk = slides.filter(
    (each) => each.core === (shown?.core ?? true) || each.slide.id === "actions",
  );
  const at = walk.findIndex((each) => each === shown);
  const pages = shown?.pages ?? 1;
  const page = Math.min(showing.page ?? 0, pages - 1);
  const turns = (by: number) => page + by >= 0 && page + by < pages;
  const step = (by: number) => {
    const next = walk[at + by];
    if (turns(by)) present({ page: page + by });
    else if (next) open(next.slide.id);
  };
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const busy = showing.replay || document.querySelector(".dialog") || !room.online;
      const typing = event.target instanceof HTMLInputElement && event.target.type === "number";
      if (busy || !(event.key in KEYS) || (typing && event.key.startsWith("Arrow"))) return;
      event.preventDefault();
      step(KEYS[event.key] ?? 0);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
  const { survey, early, our_plan } = current.view;
  const ask = async (question: Question) => {
    const questions = [...survey.questions, question];
    const problem = await room.ask({ type: "survey", survey: { ...survey, questions } });
    room.tell(problem);
    setPolling(false);
    if (!problem) open(`live.${question.id}`);
  };
  const poll = survey.questions.find(({ id }) => `live.${id}` === showing.slide);
  const remarks = deck?.remarks.filter((remark) => remark.slide === showing.slide) ?? [];
  return (
    <>
      <div class="stack">
        {error && <p class="callout bad">{error}</p>}
        {showing.replay ? (
          <Replay current={current} at={showing.replay} go={(replay) => present({ replay })} />
        ) : (
          <>
            <div class="slide-steps">
              <Button icon="back" disabled={at < 1 && !turns(-1)} onClick={() => step(-1)}>
                {t("console.debrief.previous")}
              </Button>
              <span>{t("console.debrief.place", { at: at + 1, of: walk.length })}</span>
              <Button
                look="primary"
                icon="next"
                disabled={!walk[at + 1] && !turns(1)}
                onClick={() => step(1)}
              >
                {t("console.play.next")}
              </Button>
            </div>
            {turns(1) && walk[at + 1] && (
              <Button icon="next" onClick={() => open(walk[at + 1]?.slide.id ?? showing.slide)}>
                {t("console.debrief.skip", { count: pages - page - 1 })}
              </Button>
            )}
            {poll && poll.kind !== "text" && (
              <Toggle
                title={t("console.debrief.results")}
                detail={t("console.debrief.results_detail")}
                value={showing.results}
                set={(results) => present({ results })}
              />
            )}
            {shown && (
              <>
                <section class="board-preview">
                  <SlideView shown={shown} />
                </section>
                <section class="card stack">
                  <h3>{t("console.script.tip")}</h3>
                  <p>
                    {shown.slide.short
                      ? t(`debrief.short_note.${shown.slide.part}`)
                      : wordsOf(shown, "note")}
                  </p>
                </section>
              </>
            )}
          </>
        )}
      </div>
      <div class="stack everyone">
        {remarks.length > 0 && <Remarks remarks={remarks} />}
        <section class="card stack">
          <SlideList slides={slides} showing={showing.replay ? undefined : shown} open={open} />
          <MinutesLeft
            value={showing.minutes ?? deck?.minutes ?? AMPLE_MINUTES}
            set={(minutes) => present({ minutes })}
          />
          <Toggle
            title={t("console.debrief.named")}
            detail={t("console.debrief.named_detail", { consent: survey.consent })}
            value={showing.named}
            set={(named) => present({ named })}
          />
          <div class="row">
            <Button icon="help" onClick={() => setPolling(true)}>
              {t("console.debrief.poll")}
            </Button>
            {current.view.tables.length > 0 && (
              <Button icon="clock" onClick={() => present({ replay: [0, 0] })}>
                {t("console.replay.title")}
              </Button>
            )}
            <TryAgain current={current} />
            <Button icon="close" onClick={() => room.send({ type: "present", showing: null })}>
              {t("console.debrief.leave")}
            </Button>
          </div>
        </section>
        {early && <EarlyInvitation early={early} />}
        {our_plan && <PlanInvitation planning={our_plan} />}
      </div>
      {polling && (
        <Dialog title={t("console.debrief.poll")} close={() => setPolling(false)}>
          <QuestionForm live save={ask} />
        </Dialog>
      )}
    </>
  );
}

function Remarks({ remarks }: { remarks: Written[] }) {
  const room = useRoom();
  return (
    <section class="card stack">
      <h2>{t("console.debrief.remarks", { count: remarks.length })}</h2>
      <ul class="remarks">
        {remarks.map(({ person, team, topic, text, approved, reported }) => (
          <li key={`${team ?? person}/${topic}`}>
            <p>
              <bdi>{text}</bdi>
              {team !== null && <small>{teamName(team)}</small>}
              {!reported && <small>{t("console.debrief.no_consent")}</small>}
            </p>
            <Button
              icon={approved ? "check" : "screen"}
              onClick={() =>
                room.send({ type: "approve", person, team, topic, text, approved: !approved })
              }
            >
              {t("console.debrief.approve", { approved })}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
