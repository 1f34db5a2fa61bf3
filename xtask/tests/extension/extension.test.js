// The extension in headless Chromium, between the stand-in site and the `pasteup` that PASTEUP names.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { promisify } from "node:util";

import { chromium } from "playwright-core";

import { startSite } from "./site.js";

const folder = mkdtempSync(join(tmpdir(), "pasteup-extension-"));
const cwd = join(folder, "solutions");
const env = { ...process.env, XDG_STATE_HOME: folder, PATH: folder + delimiter + process.env.PATH };
const asked = [];
let site, listener, port, browser, worker, page;

async function pasteup(...words) {
  const { stdout, stderr } = await promisify(execFile)(process.env.PASTEUP, words, { cwd, env });
  return stdout + stderr;
}

const file = (name) => join(cwd, "crates/solutions/leetcode", name);
const read = (name) => readFileSync(file(name), "utf8");
const solve = (id, body) => writeFileSync(file(`${id}/main.rs`), read(`${id}/main.rs`).replace("todo!()", body));
const editorTexts = () => page.evaluate(() => window.editors.map((editor) => editor.getValue()));

async function open(url) {
  await page.goto(url);
  if (url.includes("/problems/")) await page.waitForFunction(() => window.editors);
}

/** Presses the extension's button on `url`, and returns the notice. */
async function click(url) {
  await open(url);
  await worker.evaluate(async (url) => chrome.action.onClicked.dispatch((await chrome.tabs.query({ url }))[0]), url);
  return page.locator("#pasteup-notice").textContent();
}

before(async () => {
  mkdirSync(cwd);
  for (const name of ["pbcopy", "xdg-open", "open"]) {
    const body = name === "pbcopy" ? `cat > "${folder}/clipboard"` : "";
    writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  await pasteup("init", ".", "--library", join(import.meta.dirname, "../../.."));
  listener = spawn(process.env.PASTEUP, ["listen", "--port", "0"], { cwd, env });
  let heard = "";
  while (!/:\d+;/.test(heard)) heard += await once(listener.stderr, "data");
  [, port] = heard.match(/:(\d+);/);
  const extension = join(folder, "extension");
  await pasteup("extension", extension, "--port", port);
  site = await startSite(folder, asked);
  const rules = ["leetcode.com", "leetcode.cn"].map((host) => `MAP ${host} 127.0.0.1:${site.address().port}`);
  browser = await chromium.launchPersistentContext(join(folder, "profile"), {
    executablePath: process.env.CHROMIUM,
    ignoreDefaultArgs: ["--disable-extensions"],
    args: [
      `--load-extension=${extension}`,
      `--host-resolver-rules=${rules.join(", ")}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      ...["--ignore-certificate-errors", "--no-proxy-server", "--disable-gpu", "--disable-quic"],
    ],
  });
  worker = browser.serviceWorkers()[0] ?? (await browser.waitForEvent("serviceworker"));
  page = await browser.newPage();
});

after(async () => {
  await browser?.close();
  listener?.kill();
  site?.close();
  rmSync(folder, { recursive: true });
});

test("a click, and nothing before it, sends a problem of either site", async () => {
  await open("https://leetcode.com/problems/double/");
  assert.deepEqual(asked, []);
  assert.match(await click("https://leetcode.com/problems/double/description/"), /made .*7 with 1 case/);
  assert.match(await click("https://leetcode.cn/problems/negate/"), /made .*8 with 1 case/);
  assert.deepEqual([read("7/cases/1.out"), read("8/cases/1.out")], ["8\n", "-4\n"]);
});

test("a click on a wrong answer adds its case", async () => {
  assert.match(await click("https://leetcode.com/problems/double/submissions/55/"), /added 1 case/);
  assert.deepEqual([read("7/cases/2.in"), read("7/cases/2.out")], ["-3\n", "-6\n"]);
});

test("a reply that is not as expected is told of", async () => {
  assert.match(await click("https://leetcode.com/problems/unknown/"), /not as expected[^]*copy the page/);
  assert.match(await click("https://leetcode.com/contest/weekly-contest-2/"), /lists no problem/);
});

test("a live contest's problems go by their letters, and its editor is never written", async () => {
  assert.match(await click("https://leetcode.com/contest/weekly-contest-1/"), /twice with 1 case\n.*thrice with/);
  solve("thrice", "3 * n");
  await open("https://leetcode.com/contest/weekly-contest-1/problems/thrice/");
  assert.match(await pasteup("submit", "b", "--port", port), /AC +leetcode\/thrice[^]*copied/);
  assert.deepEqual(await editorTexts(), ["cases", "hidden", "code"]);
});

test("submit leaves alone another problem's tab, and an editor in another language", async () => {
  solve(7, "2 * n");
  await open("https://leetcode.com/problems/negate/");
  assert.match(await pasteup("submit", "7", "--port", port), /no tab has asked/);
  assert.deepEqual(await editorTexts(), ["cases", "hidden", "code"]);
  await open("https://leetcode.com/problems/double/");
  await page.evaluate(() => monaco.editor.setModelLanguage(window.editors[2].getModel(), "cpp"));
  assert.match(await pasteup("submit", "7", "--port", port), /set to cpp, not Rust/);
  assert.deepEqual(await editorTexts(), ["cases", "hidden", "code"]);
});

test("no web page can offer a text, ask for one, or make a problem", async () => {
  await open("https://leetcode.com/");
  const replies = await page.evaluate((port) => {
    const headers = { "Content-Type": "application/json", "pasteup-extension": "true" };
    const ask = (path, method) => fetch(`http://127.0.0.1:${port}${path}`, { method, headers }).then(() => "answered");
    return Promise.allSettled([ask("/paste", "GET"), ask("/offer", "POST"), ask("/question", "POST")]);
  }, port);
  assert.deepEqual(replies.map((it) => it.status), ["rejected", "rejected", "rejected"]);
});

for (const server of ["a listener", "its own server"]) {
  test(`submit writes the editor through ${server}, as one step that can be undone`, async () => {
    if (server === "its own server") listener.kill() && (await once(listener, "exit"));
    await open("https://leetcode.com/problems/double/description/");
    assert.match(await pasteup("submit", "7", "--port", port), /into the editor of its tab/);
    const paste = readFileSync(join(cwd, "submissions/leetcode/7/main.rs"), "utf8");
    assert.deepEqual(await editorTexts(), ["cases", "hidden", paste]);
    await page.evaluate(() => window.editors[2].getModel().undo());
    assert.deepEqual(await editorTexts(), ["cases", "hidden", "code"]);
  });
}

test("with nothing listening, a click says what to run", async () => {
  assert.match(await click("https://leetcode.com/problems/double/"), /pasteup watch --listen/);
});
