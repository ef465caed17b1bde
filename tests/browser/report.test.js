import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { PNG } from "pngjs";

import * as setup from "./setup.js";

const { assertAccessible, folder, sample, seenby } = setup;
const browser = await setup.launch();

async function open(name) {
  const page = await browser.newPage();
  const requests = [];
  page.on("request", (request) => request.url().startsWith("data:") || requests.push(request.url()));
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(pathToFileURL(join(folder, name)).href);
  assert.equal(requests.length, 1, "the page needs no other file");
  return page;
}

test("the report passes axe-core, and fits a phone", async () => {
  seenby("demo");
  const page = await open("seenby-report.html");
  await assertAccessible(page);
  await page.setViewportSize({ width: 360, height: 700 });
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
});

test("the keyboard switches visions, and the page draws what simulate draws", async () => {
  seenby("demo");
  const page = await open("seenby-report.html");
  const shown = await page.locator("img.shot").evaluate(async (shot) => {
    await shot.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: shot.naturalWidth, height: shot.naturalHeight });
    canvas.getContext("2d").drawImage(shot, 0, 0);
    return canvas.toDataURL();
  });
  writeFileSync(join(folder, "shown.png"), PNG.sync.write(setup.pngFromUrl(shown)));
  await page.keyboard.press("Tab");
  for (const kind of ["protanopia", "deuteranopia", "tritanopia"]) {
    await page.evaluate(() => document.querySelector("canvas")?.remove());
    await page.keyboard.press("ArrowRight");
    const drawn = await page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    seenby("simulate", "shown.png", "-o", "seen.png", "--sees", kind);
    assert.ok(setup.largestGap(setup.pngFromUrl(drawn), setup.readPng("seen.png")) <= 2, kind);
  }
  await page.locator(".card summary").first().focus();
  assert.equal(await page.locator("svg .chosen").getAttribute("data-finding"), "1");
});

test("300 frames make a light page, and a name with markup stays text", async () => {
  mkdirSync(join(folder, "many"));
  for (let index = 0; index < 300; index++) {
    copyFileSync(sample, join(folder, "many", `<b id=injected>${index}.png`));
  }
  seenby("check", "many", "--report", "many.html");
  assert.ok(statSync(join(folder, "many.html")).size < 8e6);
  const page = await open("many.html");
  assert.equal(await page.locator("img.shot").count(), 300);
  assert.equal(await page.locator("#injected").count(), 0);
});

test("a palette's report passes axe-core, and fits a phone", async () => {
  writeFileSync(join(folder, "teams.json"), JSON.stringify({ "<i id=injected>": "#ffff00", foe: "#00ff00", sea: "#3060ff" }));
  seenby("check", "teams.json", "--report", "teams.html");
  const page = await open("teams.html");
  await assertAccessible(page);
  assert.equal(await page.locator("#injected").count(), 0);
  await page.setViewportSize({ width: 360, height: 700 });
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
});
