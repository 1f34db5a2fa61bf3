// A stand-in for LeetCode on loopback, with made-up problems and a real Monaco editor.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { json } from "node:stream/consumers";

const MONACO = join(import.meta.dirname, "node_modules/monaco-editor/min");
const LIVE = ["twice", "thrice"];

const PAGE = `<!doctype html><body>
<div id="cases"></div><div id="hidden" hidden></div><div id="code" style="height: 300px"></div>
<script src="/vs/loader.js"></script>
<script>
  require.config({ paths: { vs: "/vs" } });
  require(["vs/editor/editor.main"], () => {
    const make = (id, language) => monaco.editor.create(document.getElementById(id), { language, value: id });
    window.editors = [make("cases", "plaintext"), make("hidden", "rust"), make("code", "rust")];
  });
</script>`;

function question(slug) {
  const [number, factor] = { double: [7, 2], twice: [3901, 2], thrice: [3902, 3], negate: [8, -1] }[slug] ?? [];
  if (!number) return null;
  const code = `impl Solution {\n    pub fn ${slug}(n: i32) -> i32 {\n        \n    }\n}`;
  return {
    questionFrontendId: String(number),
    title: slug,
    titleSlug: slug,
    content: `<p>Example 1:</p><pre><strong>Input:</strong> n = 4\n<strong>Output:</strong> ${4 * factor}</pre>`,
    codeSnippets: [{ langSlug: "rust", code }],
    exampleTestcaseList: ["4"],
  };
}

function graphql({ query, variables }) {
  if (query.includes("contestQuestionList")) {
    const slugs = variables.contestSlug === "weekly-contest-1" ? LIVE : [];
    return { contestQuestionList: slugs.map((titleSlug) => ({ titleSlug })) };
  } else if (query.includes("contestQuestion")) {
    return query.includes("topicTags") ? null : { contestQuestion: { question: question(variables.questionSlug) } };
  }
  return { question: LIVE.includes(variables.titleSlug) ? null : question(variables.titleSlug) };
}

/** Starts the site, with its certificate in `folder`. `asked` gets the path of each call of its API. */
export async function startSite(folder, asked) {
  const [key, cert] = ["key", "cert"].map((name) => join(folder, name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=stand-in";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, async (request, reply) => {
    const { url } = request;
    if (url.startsWith("/vs/")) {
      reply.setHeader("Content-Type", url.endsWith(".css") ? "text/css" : "text/javascript; charset=utf-8");
      reply.end(readFileSync(join(MONACO, url)));
    } else if (url === "/graphql") {
      asked.push(url);
      reply.end(JSON.stringify({ data: graphql(await json(request)) }));
    } else if (url === "/submissions/detail/55/check/") {
      asked.push(url);
      reply.end(JSON.stringify({ status_code: 11, last_testcase: "-3", expected_output: "-6", code_output: "6" }));
    } else {
      reply.setHeader("Content-Type", "text/html");
      reply.end(url.includes("/problems/") ? PAGE : "<body>A page");
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return server;
}
