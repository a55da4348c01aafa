// Draws one score's reasons, with their evidence.

import { element } from "./dom.js";

/** A reason this strong, in log-odds, fills its bar; so weak reasons look weak even when they lead. */
const FULL_BAR = 1;

/**
 * @param {Reason[]} reasons
 * @param {(reason: Reason) => Node} controlsFor
 */
export function reasonList(reasons, controlsFor) {
  const scale = Math.max(FULL_BAR, ...reasons.map(({ shap }) => Math.abs(shap)));
  const groups = [
    { className: "raises", heading: "Raises the score", members: reasons.filter(({ shap }) => shap > 0) },
    { className: "lowers", heading: "Lowers the score", members: reasons.filter(({ shap }) => shap < 0) },
  ].filter(({ members }) => members.length);
  // The side with the strongest reason comes first.
  if (reasons[0]?.shap < 0) groups.reverse();
  return element(
    "div",
    { className: "reasons" },
    !groups.length && element("p", {}, "Nothing in the article moved this score much."),
    ...groups.map(({ className, heading, members }) =>
      element(
        "div",
        { className },
        element("h4", {}, heading),
        element("ul", {}, ...members.map((reason) => reasonItem(reason, scale, controlsFor))),
      ),
    ),
  );
}

/**
 * @param {Reason} reason
 * @param {number} scale
 * @param {(reason: Reason) => Node} controlsFor
 */
function reasonItem(reason, scale, controlsFor) {
  const { label, shap, summary, evidence } = reason;
  const bar = element("span", { className: "bar", ariaHidden: "true" });
  bar.style.setProperty("--strength", String(Math.abs(shap) / scale));
  const weight = `${shap > 0 ? "+" : "−"}${Math.abs(shap).toFixed(2)}`;
  return element(
    "li",
    { className: "reason" },
    element(
      "div",
      { className: "reading" },
      element("h5", {}, label),
      bar,
      element("span", { className: "weight" }, weight),
    ),
    // The heading says it already.
    element("p", {}, summary.startsWith(`${label}: `) ? summary.slice(label.length + 2) : summary),
    evidence.length > 0 && quotations(reason),
    evidence.length > 0 && controlsFor(reason),
  );
}

/**
 * The first sentence, and the others on request.
 * @param {Reason} reason
 */
function quotations({ summary, evidence }) {
  const named = Array.from(summary.matchAll(/"([^"]+)"/g), ([, word]) =>
    word.replace(/[$(-+.?[-^{-}]/g, "\\$&"),
  );
  const pattern = new RegExp(`(?<![\\p{L}\\d])(${named.join("|")})(?![\\p{L}\\d])`, "iu");
  // The words that the summary names are marked; split() leaves them at the odd places.
  const marked = (/** @type {string} */ text) =>
    text.split(pattern).map((part, index) => (index % 2 ? element("mark", {}, part) : part));
  const [first, ...others] = evidence.map(({ text }) =>
    element("blockquote", {}, ...(named.length ? marked(text) : [text])),
  );
  const more = element("details", {}, element("summary", {}, `${others.length} more`), ...others);
  return element("div", { className: "quotations" }, first, others.length > 0 && more);
}
