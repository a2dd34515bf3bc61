import { useEffect, useState } from "preact/hooks";
import type { Debriefing, Deck, Question, Written, Showing } from "../../generated/api";
import { SlideView, wordsOf } from "../debrief/SlideView";
import { useFetched } from "../debrief/useFetched";
import { useRoom } from "../hooks";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Toggle } from "../ui/Form";
import { QuestionForm } from "./QuestionForm";
import { Replay } from "./Replay";
import type { Desk } from "./RoomConsole";
import { SurveyButton } from "./Survey";
import { TryAgain } from "./TryAgain";

const KEYS: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** The way into the debrief. Fetching the slides now also has them ready. */
export function DebriefInvitation({ desk }: { desk: Desk }) {
  const room = useRoom();
  const { answer, error } = useFetched<Deck>("debrief");
  const slide = answer?.slides[0]?.slide.id;
  return (
    <section class="card stack">
      <h2>{t("console.debrief.title")}</h2>
      <p class={error ? "callout bad" : ""}>{error ?? t("console.debrief.invitation")}</p>
      <div class="main-action">
        <Button
          look="primary"
          icon="play"
          disabled={!slide}
          onClick={() => slide && room.send({ type: "present", showing: { slide } })}
        >
          {t("console.debrief.start")}
        </Button>
      </div>
      <div class="row">
        <TryAgain desk={desk} />
        <SurveyButton desk={desk} />
      </div>
    </section>
  );
}

/** The console while the room looks at the slides. */
export function Debrief({ desk, debrief }: { desk: Desk; debrief: Debriefing }) {
  const room = useRoom();
  const { answer: deck, error } = useFetched<Deck>("debrief", debrief.stamp);
  const [polling, setPolling] = useState(false);
  // Quick presses of a clicker count from the last one sent, not the last one saved.
  const sent = room.pending.flatMap((each) => (each.type === "present" && each.showing) || []);
  const showing = { ...debrief.showing, ...sent.pop() };
  const present = (change: Partial<Showing>) =>
    room.send({ type: "present", showing: { ...showing, ...change } });
  const open = (slide: string) => present({ slide, results: false, replay: null });
  const slides = deck?.slides ?? [];
  const at = slides.findIndex(({ slide }) => slide.id === showing.slide);
  const shown = slides[at];
  const step = (by: number) => slides[at + by] && open(slides[at + by]?.slide.id ?? "");
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const busy = showing.replay || document.querySelector(".dialog") || !room.online;
      if (busy || !(event.key in KEYS)) return;
      event.preventDefault();
      step(KEYS[event.key] ?? 0);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
  const { survey } = desk.view;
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
          <Replay desk={desk} at={showing.replay} go={(replay) => present({ replay })} />
        ) : (
          <>
            <div class="slide-steps">
              <Button icon="back" disabled={at < 1} onClick={() => step(-1)}>
                {t("console.debrief.previous")}
              </Button>
              <span>{t("console.debrief.place", { at: at + 1, of: slides.length })}</span>
              <Button look="primary" icon="next" disabled={!slides[at + 1]} onClick={() => step(1)}>
                {t("console.play.next")}
              </Button>
            </div>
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
                  <p>{wordsOf(shown, "note")}</p>
                </section>
              </>
            )}
          </>
        )}
      </div>
      <div class="stack everyone">
        {remarks.length > 0 && <Remarks remarks={remarks} />}
        <section class="card stack">
          <ol class="slide-list">
            {slides.map((each) => (
              <li key={each.slide.id}>
                <button
                  aria-current={each === shown && !showing.replay}
                  onClick={() => open(each.slide.id)}
                >
                  <bdi>{wordsOf(each, "title")}</bdi>
                </button>
              </li>
            ))}
          </ol>
          <Toggle
            title={t("console.debrief.named")}
            detail={t("console.debrief.named_detail")}
            value={showing.named}
            set={(named) => present({ named })}
          />
          <div class="row">
            <Button icon="help" onClick={() => setPolling(true)}>
              {t("console.debrief.poll")}
            </Button>
            <Button icon="clock" onClick={() => present({ replay: [0, 0] })}>
              {t("console.replay.title")}
            </Button>
            <TryAgain desk={desk} />
            <Button icon="close" onClick={() => room.send({ type: "present", showing: null })}>
              {t("console.debrief.leave")}
            </Button>
          </div>
        </section>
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
        {remarks.map(({ person, topic, text, approved }) => (
          <li key={`${person}/${topic}`}>
            <p dir="auto">{text}</p>
            <Button
              icon={approved ? "check" : "screen"}
              onClick={() =>
                room.send({ type: "approve", person, topic, text, approved: !approved })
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
