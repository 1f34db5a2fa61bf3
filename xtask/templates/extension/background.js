// Carries text between a LeetCode tab and pasteup on loopback. pasteup does all the reading of it.

import { fetchRecords, showNotice, writeEditor } from "./page.js";
import { PORTS } from "./ports.js";

const SITE = /^https:\/\/leetcode\.(com|cn)\//;
/** A contest's problems are elsewhere: the site records what happens in their editor. */
const PRACTICE = /^https:\/\/leetcode\.(com|cn)\/problems\//;
const PAUSE_MS = 500;
const PATIENCE_MS = 10_000;

/**
 * @param {number} port
 * @param {string} path
 * @param {object} [body] what to post
 * @returns {Promise<string>} the reply
 */
async function call(port, path, body) {
  const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", "pasteup-extension": "true" },
    body: body && JSON.stringify(body),
    credentials: "omit",
    redirect: "error",
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const text = (await reply.text()).trim();
  if (!reply.ok) throw new Error(text);
  return text;
}

/**
 * Other programs use the same ports, and are sent nothing.
 * @returns {Promise<number>}
 */
function findListener() {
  const asked = PORTS.map(async (port) => {
    if ((await call(port, "/pasteup")) !== "pasteup is listening") throw new Error("not pasteup");
    return port;
  });
  return Promise.any(asked).catch(() => {
    throw new Error("nothing is listening. Run `pasteup watch --listen` in your workspace.");
  });
}

/**
 * @param {number} tabId
 * @returns {Promise<string>} what to tell the user
 */
async function sendPage(tabId) {
  const port = await findListener();
  const [{ result }] = await chrome.scripting.executeScript({ target: { tabId }, func: fetchRecords });
  if (!result) throw new Error("the page could not be read. Reload it.");
  const lines = result.fault ? [result.fault] : [];
  for (const record of result.records) {
    lines.push(await call(port, "/question", record).catch((error) => error.message));
  }
  return lines.join("\n");
}

chrome.action.onClicked.addListener(async ({ id: tabId, url }) => {
  if (tabId === undefined || !SITE.test(url ?? "")) return;
  const text = await sendPage(tabId).catch((error) => error.message);
  await chrome.scripting.executeScript({ target: { tabId }, func: showNotice, args: [text] });
});

/**
 * Writes the paste that waits for the page at `url`, if one does.
 * @param {number} tabId
 * @param {string} url
 * @returns {Promise<void>}
 */
async function takePaste(tabId, url) {
  const { origin, pathname } = new URL(url);
  const offer = JSON.parse(await call(PORTS[0], `/paste?${origin}${pathname}`));
  if (typeof offer.text !== "string") return;
  const [{ result }] = await chrome.scripting.executeScript({
    target: { tabId },
    world: "MAIN",
    func: writeEditor,
    args: [offer.text, pathname],
  });
  await call(PORTS[0], "/pasted", { id: offer.id, fault: result ?? "its editor did not take it" });
}

chrome.runtime.onMessage.addListener((url, { tab }, respond) => {
  if (tab?.id === undefined || !PRACTICE.test(url)) return false;
  takePaste(tab.id, url)
    // Most of the time nothing listens.
    .catch(() => {})
    .then(() => setTimeout(respond, PAUSE_MS, true));
  return true;
});
