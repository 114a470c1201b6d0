import type { Line, Offer } from "../../engine/episode/view";
import { t } from "../../platform/foundry/i18n";
import { templatePath } from "../../platform/foundry/module";
import { copyText } from "../shared/clipboard";
import { action, ScreenWindow, type WindowOptions } from "../shared/screen-window";
import { PROBE_IDS, tryProbe, versions, type Finding, type ProbeId } from "./run";

interface CheckView {
  versions: string;
  lines: (Pick<Line, "icon" | "tone" | "text" | "detail"> & { state: string })[];
  verdict: string;
  buttons: Offer[];
}

/** One run at a time, which outlasts the window. */
const findings = new Map<ProbeId, Finding>();
let running: Promise<void> | undefined;

export function showSelfCheck(): Promise<void> {
  return new CheckWindow().show();
}

function lineFor(id: ProbeId): CheckView["lines"][number] {
  const finding = findings.get(id);
  const text = t(`SelfCheck.Probe.${id}`);
  if (!finding) return { text, icon: "minus", state: t("SelfCheck.Untried") };
  return finding.fault === undefined
    ? { text, icon: "check", tone: "good", state: t("SelfCheck.Passed") }
    : { text, icon: "xmark", tone: "bad", state: t("SelfCheck.Failed"), detail: finding.fault };
}

function verdict(): string {
  const passed = [...findings.values()].filter(({ fault }) => fault === undefined).length;
  return findings.size > 0 ? t("SelfCheck.Verdict", { passed, total: PROBE_IDS.length }) : "";
}

/** Each line has its id, so that a report can be read whatever its language. */
function report(): string {
  const lines = PROBE_IDS.map((id) => {
    const { state, text, detail } = lineFor(id);
    return `${state}: ${text} [${id}]${detail ? ` ${detail}` : ""}`;
  });
  return [versions(), ...lines].join("\n");
}

class CheckWindow extends ScreenWindow<CheckView> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "make-camp-self-check",
    window: { icon: "fa-solid fa-stethoscope" },
    position: { width: 460 },
    actions: {
      run: action<CheckWindow>((window) => (running ??= window.#run())),
      copy: action<CheckWindow>(() => copyText(report(), t("SelfCheck.Copied"))),
    },
  };

  static override PARTS = { page: { template: templatePath("self-check") } };

  override get title(): string {
    return t("SelfCheck.Title");
  }

  protected view(): CheckView {
    const done = findings.size === PROBE_IDS.length;
    return {
      versions: versions(),
      lines: PROBE_IDS.map(lineFor),
      verdict: verdict(),
      buttons: [
        { action: "run", icon: "play", label: t("SelfCheck.Run"), weight: "primary" },
        { action: "copy", icon: "copy", label: t("SelfCheck.Copy"), weight: "plain", locked: !done },
      ],
    };
  }

  async #run(): Promise<void> {
    findings.clear();
    for (const id of PROBE_IDS) {
      this.redraw();
      findings.set(id, await tryProbe(id));
    }
    running = undefined;
    this.redraw();
  }
}
