import { attempt } from "../../platform/foundry/notices";

const jobs = new Set<() => void>();

/** Runs a job once before the next frame is painted, however often it is asked for until then. */
export function beforeNextFrame(job: () => void): void {
  if (jobs.size === 0) {
    // A hidden page has no frames, but a window that Foundry 14 has detached from it may be in view.
    if (document.hidden) setTimeout(runJobs);
    else requestAnimationFrame(runJobs);
  }
  jobs.add(job);
}

function runJobs(): void {
  const due = [...jobs];
  jobs.clear();
  for (const job of due) attempt(job);
}
