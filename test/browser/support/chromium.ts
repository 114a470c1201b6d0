import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

export function launchChromium(): Promise<Browser> {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const candidates = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const executablePath = CHROMIUM_PATH || candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM_PATH to it or to Chrome.");
  // Playwright turns off background networking, updates and sync by itself.
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
