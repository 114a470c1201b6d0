// `npm run simulate`: many histories, on every core. SEED is the first one's, HISTORIES how many, WORKERS how many at once.
import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { playBatch } from "./batch.ts";
import { missedTargets } from "./coverage.ts";
import { shrink } from "./shrink.ts";

const BATCH = 100;
/** Tabs are built and dropped so fast that collecting them takes much of the time, and optimising them never pays. */
const V8_FLAGS = [
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  "--initial-old-space-size=1500",
  "--single-threaded-gc",
  "--no-opt",
];

interface Order {
  seed: number;
  count: number;
}

interface Report {
  counts: Record<string, number>;
  failures: string[];
}

if (process.send) process.on("message", (order: Order) => void work(order).then((report) => process.send?.(report)));
else await runWorkers();

/** A history that is played by itself is cut down to the moves that matter. */
async function work({ seed, count }: Order): Promise<Report> {
  const { failures, ...others } = await playBatch(seed, count);
  const [only] = count === 1 ? failures : [];
  const listed = failures.map(
    ({ setup, cause }) => `SEED=${setup.seed} ${cause.message.split("\n")[0]?.slice(0, 200)}`,
  );
  return { ...others, failures: only ? [`SEED=${seed} ${(await shrink(only)).message}`] : listed };
}

function setting(name: string, usual: number): number {
  const value = Number(process.env[name] ?? usual);
  if (!Number.isSafeInteger(value) || value < 1) throw new RangeError(`${name} must be a whole number from 1 up.`);
  return value;
}

async function runWorkers(): Promise<void> {
  const first = setting("SEED", 1 + (Date.now() % 1e9));
  const histories = setting("HISTORIES", 5000);
  const workers = Math.min(setting("WORKERS", availableParallelism()), Math.ceil(histories / BATCH));
  const total: Report = { counts: {}, failures: [] };
  let [ordered, played] = [0, 0];
  console.log(`${histories} histories from SEED=${first}, ${workers} at a time`);

  async function keepBusy(): Promise<void> {
    const worker = fork(import.meta.filename, { execArgv: [...process.execArgv, ...V8_FLAGS] });
    worker.on("exit", (code) => code !== 0 && process.exit(1));
    while (ordered < histories) {
      const order: Order = { seed: first + ordered, count: Math.min(BATCH, histories - ordered) };
      ordered += order.count;
      worker.send(order);
      const [{ counts, failures }] = (await once(worker, "message")) as [Report];
      for (const [name, count] of Object.entries(counts)) total.counts[name] = (total.counts[name] ?? 0) + count;
      total.failures.push(...failures);
      played += order.count;
      for (const failure of failures) console.log(failure);
      console.log(`${played} played, ${total.failures.length} failed, ${Math.round(process.uptime())} s`);
    }
    worker.disconnect();
  }
  await Promise.all(Array.from({ length: workers }, keepBusy));

  const missed = histories < BATCH ? [] : missedTargets(total.counts, histories);
  if (histories >= BATCH) console.table(Object.fromEntries(Object.entries(total.counts).sort()));
  for (const name of missed) console.log(`Too rare: ${name}`);
  if (total.failures.length + missed.length > 0) process.exitCode = 1;
}
