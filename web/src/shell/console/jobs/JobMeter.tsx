import type { JobProgress } from "../../../generated/api";
import { usePolled } from "../../hooks";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import "./jobs.css";

export const POLL_MS = 700;

interface MeterProps {
  title: string;
  /** With none, the job has yet to reach a worker, or has left it. */
  job?: JobProgress | null;
  cancel: () => void;
}

export function JobMeter({ title, job, cancel }: MeterProps) {
  const share = job?.total ? job.done / job.total : undefined;
  const seconds = job?.seconds ?? 0;
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <div class="job-meter">
      <div>
        <strong>{title}</strong>
        {/* A bar that has had a value cannot lose it. */}
        <progress key={share === undefined} aria-label={title} value={share} />
        <p class="muted" aria-live="off">
          <span>{t(`console.jobs.${job?.activity ?? "working"}`)}</span>
          {share !== undefined && <span>{t("console.jobs.share", { share })}</span>}
          {job && (
            <span>
              <bdi>{time}</bdi>
            </span>
          )}
        </p>
      </div>
      <Button onClick={cancel}>{t("common.cancel")}</Button>
    </div>
  );
}

interface FollowedProps extends Omit<MeterProps, "job"> {
  order: Pick<JobProgress, "kind" | "room" | "name">;
  consoleKey: string;
}

export function FollowedJob({ order, consoleKey, ...rest }: FollowedProps) {
  const jobs = usePolled<JobProgress[]>(`jobs/${order.kind}`, consoleKey, POLL_MS);
  const own = jobs?.find(({ room, name }) => room === order.room && name === order.name);
  return <JobMeter job={own} {...rest} />;
}
