// What runs inside a LeetCode tab. Each function is copied there alone, and can use nothing else
// of this file.

/**
 * Asks the site for the open problem, or for each problem of the open contest.
 * @returns {Promise<{ records: object[], fault?: string }>}
 */
export async function fetchRecords() {
  const FIELDS = `questionFrontendId title titleSlug translatedTitle content translatedContent
    codeSnippets { langSlug code } exampleTestcaseList metaData`;

  /** @type {(path: string, options?: RequestInit) => Promise<any>} null if there is no JSON */
  const ask = (path, options) =>
    fetch(location.origin + path, { ...options, signal: AbortSignal.timeout(10_000) })
      .then((reply) => reply.json())
      .catch(() => null);

  /** @type {(query: string, variables: object) => Promise<any>} */
  const graphql = async (query, variables) => {
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify({ query, variables });
    return (await ask("/graphql", { method: "POST", headers, body }))?.data;
  };

  /** @type {(contest: string) => Promise<string[]>} */
  const slugsOf = async (contest) => {
    const info = await ask(`/contest/api/info/${contest}/`);
    const query = `query ($contestSlug: String!) {
      contestQuestionList(contestSlug: $contestSlug) { titleSlug } }`;
    const list = info?.questions?.length
      ? info.questions
      : (await graphql(query, { contestSlug: contest }))?.contestQuestionList;
    return Array.isArray(list) ? list.map((it) => it?.title_slug ?? it?.titleSlug) : [];
  };

  /** @type {(slug: string, contest?: string) => Promise<any>} */
  const dataOf = async (slug, contest) => {
    const data = await graphql(
      `query ($titleSlug: String!) { question(titleSlug: $titleSlug) { ${FIELDS} topicTags { slug } } }`,
      { titleSlug: slug },
    );
    if (data?.question?.content || !contest) return data;
    // While a contest runs, its problems are known only by this query.
    const live = await graphql(
      `query ($contestSlug: String!, $questionSlug: String!) {
        contestQuestion(contestSlug: $contestSlug, questionSlug: $questionSlug) { question { ${FIELDS} } } }`,
      { contestSlug: contest, questionSlug: slug },
    );
    return live?.contestQuestion?.question ? live : data;
  };

  const place = /^(?:\/contest\/([^/]+))?(?:\/problems\/([^/]+)(?:\/submissions\/(\d+))?)?/;
  const [, contest, slug, submissionId] = location.pathname.match(place) ?? [];
  if (!contest && !slug) return { records: [], fault: "open a problem or a contest first." };
  const slugs = contest ? await slugsOf(contest) : [];
  if (!slug && slugs.length === 0) {
    const fault =
      `the site lists no problem of ${contest}. If it has started, press the button on each problem, ` +
      "or copy its page and run `pasteup new leetcode`.";
    return { records: [], fault };
  }
  const submission = submissionId && ((await ask(`/submissions/detail/${submissionId}/check/`)) ?? {});
  const records = [];
  for (const wanted of slug ? [slug] : slugs) {
    const url = `${location.origin}${contest ? `/contest/${contest}` : ""}/problems/${wanted}/`;
    const position = slugs.indexOf(wanted) + 1;
    records.push({ url, position, submission, data: await dataOf(wanted, contest) });
  }
  return { records };
}

/**
 * Replaces the text of the page's code editor, as one step that can be undone.
 * @param {string} text
 * @param {string} pathname the page that it is for
 * @returns {string} why it did not, or nothing
 */
export function writeEditor(text, pathname) {
  if (location.pathname !== pathname || !pathname.startsWith("/problems/")) {
    return "it has moved to another page";
  }
  /** @type {any[]} */
  const editors = Reflect.get(window, "monaco")?.editor?.getEditors() ?? [];
  /** @type {(editor: any) => string} */
  const language = (editor) => editor.getModel()?.getLanguageId() ?? "plaintext";
  /** @type {(editor: any) => boolean} */
  const isShown = (editor) => editor.getDomNode()?.getClientRects().length > 0;
  const shown = editors.filter((it) => language(it) !== "plaintext" && isShown(it));
  const editor = shown.find((it) => language(it) === "rust");
  if (!editor) {
    return shown.length ? `its editor is set to ${language(shown[0])}, not Rust` : "it shows no editor";
  }
  editor.pushUndoStop();
  editor.executeEdits("pasteup", [{ range: editor.getModel().getFullModelRange(), text }]);
  editor.pushUndoStop();
  const isWritten = editor.getModel().getValue().replaceAll("\r\n", "\n") === text.replaceAll("\r\n", "\n");
  return isWritten ? "" : "its editor did not take it";
}

/**
 * Shows `text` in a corner of the page, until it is clicked or has been there long enough to read.
 * @param {string} text
 * @returns {void}
 */
export function showNotice(text) {
  document.getElementById("pasteup-notice")?.remove();
  const notice = document.createElement("div");
  notice.id = "pasteup-notice";
  notice.setAttribute("role", "status");
  notice.textContent = `pasteup: ${text}`;
  notice.style.cssText = `position: fixed; top: 16px; right: 16px; z-index: 2147483647; max-width: 40em;
    padding: 12px 16px; border-radius: 8px; background: #222; color: #fff; font: 14px/1.5 sans-serif;
    white-space: pre-line`;
  notice.onclick = () => notice.remove();
  document.body.append(notice);
  setTimeout(() => notice.remove(), 4000 + 50 * text.length);
}
