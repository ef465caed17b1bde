// Chromium, the seenby binary and a temporary folder, for one test file.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const binary = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/seenby");
export const sample = resolve("crates/seenby/assets/demo.png");
export const folder = mkdtempSync(join(tmpdir(), "seenby-"));
after(() => rmSync(folder, { recursive: true }));

export function seenby(...args) {
  const run = spawnSync(binary, args, { cwd: folder, encoding: "utf8" });
  assert.ok(run.status === 0 || run.status === 1, run.error ?? run.stderr);
  return run.stdout;
}

export async function launch(args = []) {
  const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "put chromium on PATH, or name it in CHROMIUM");
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic", ...args] });
  after(() => browser.close());
  return browser;
}

export async function assertAccessible(page) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  }
}

export function readPng(name) {
  return PNG.sync.read(readFileSync(resolve(folder, name)));
}

export function pngFromUrl(url) {
  return PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
}

/** The largest difference between two pictures, in codes. */
export function largestGap(a, b) {
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  return a.data.reduce((most, code, at) => Math.max(most, Math.abs(code - b.data[at])), 0);
}
