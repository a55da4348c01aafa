// The "Show in page" controls. One reason is highlighted at a time.

import { announce, button, element } from "./dom.js";
import { locate } from "./locate.js";

const SHOW = "Show in page";

/**
 * Returns a function that makes the controls for one reason.
 * @param {CallPage} callPage
 * @param {string} rootSelector Where in the page the article is.
 * @param {Article} article
 */
export function highlighter(callPage, rootSelector, article) {
  let resetActive = () => {};
  // page.js clears the highlights on this key, and on the paste page the controls are still in view.
  document.onkeydown = ({ key }) => {
    if (key === "Escape") resetActive();
  };

  return (/** @type {Reason} */ reason) => {
    let [current, found] = [0, 0];
    const toggle = button(SHOW, () => (found ? hide() : show()).catch(pageIsGone), "show");
    const next = button("Next", () => goTo((current + 1) % found).catch(pageIsGone), "next");
    next.ariaLabel = `Next passage: ${reason.label}`;
    const position = element("span", { className: "position" });
    reset();

    /** @param {string} label */
    function labelToggle(label) {
      toggle.textContent = label;
      toggle.ariaLabel = `${label}: ${reason.label}`;
      toggle.classList.toggle("active", label !== SHOW);
    }

    function reset() {
      found = 0;
      labelToggle(SHOW);
      next.hidden = true;
      position.textContent = "";
    }

    /** @param {string} message */
    function report(message) {
      position.textContent = message;
      announce(message);
    }

    function pageIsGone() {
      reset();
      report("The page has changed. Click the button again.");
    }

    async function show() {
      const texts = await callPage("visibleTexts", rootSelector);
      const passages = locate(texts, article, reason.evidence).filter((pieces) => pieces.length);
      await callPage("highlight", passages);
      resetActive();
      resetActive = reset;
      found = passages.length;
      if (!found) return report("Not visible in the page");
      labelToggle("Clear");
      next.hidden = found === 1;
      await goTo(0);
    }

    /** @param {number} index */
    async function goTo(index) {
      current = index;
      await callPage("scrollToPassage", index);
      const missing = reason.evidence.length - found;
      report(`${index + 1} of ${found}${missing ? `, ${missing} not visible` : ""}`);
    }

    async function hide() {
      await callPage("clear");
      reset();
      announce("Highlights cleared");
    }

    return element("div", { className: "controls" }, toggle, next, position);
  };
}
