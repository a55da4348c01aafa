// Runs inside the article's page. Highlights are painted over the text, and add nothing to its markup.
// Injected scripts can't be modules, and every click injects this one again: hence the one global.
globalThis.explainNewsPage ??= (() => {
  const ALL = "explain-news";
  const CURRENT = "explain-news-current";
  // JSON-LD stays: it says whether the article is paid for, opinion or a fact check.
  const NOT_SENT = `script:not([type="application/ld+json" i]), style, noscript, template, svg,
    input, textarea, select, output, [contenteditable]:not([contenteditable="false" i])`;

  /** @type {Text[]} */
  let textNodes = [];
  /** @type {Range[][]} */
  let passages = [];
  let scoredAddress = "";

  /**
   * An element's children as they are drawn, through web components.
   * @param {Element} element
   * @returns {Iterable<Node>}
   */
  function renderedChildren(element) {
    const slotted = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    return slotted.length ? slotted : (element.shadowRoot ?? element).childNodes;
  }

  /**
   * @param {Element} element
   * @param {Document} inert A document without a window, where a copy loads and runs nothing.
   */
  function copyToSend(element, inert) {
    const copy = inert.importNode(element, false);
    // An embedded picture can outweigh the page.
    if (copy.getAttribute("src")?.startsWith("data:")) copy.removeAttribute("src");
    for (const child of renderedChildren(element)) {
      if (child instanceof Text) copy.append(child.data);
      else if (child instanceof Element && !child.matches(NOT_SENT)) copy.append(copyToSend(child, inert));
    }
    return copy;
  }

  /** Browsers count what is selected in a form field as the page's selection, but it is a form value. */
  function selectedText() {
    return document.activeElement?.matches(NOT_SENT) ? "" : String(getSelection() ?? "").trim();
  }

  /** @type {PageTools["capture"]} */
  function capture(wholePage) {
    scoredAddress = address();
    globalThis.navigation?.addEventListener("currententrychange", forgetIfLeft);
    const url = location.protocol.startsWith("http") ? location.href : undefined;
    const text = wholePage ? "" : selectedText();
    const html = () =>
      copyToSend(document.documentElement, document.implementation.createHTMLDocument()).outerHTML;
    return {
      source: text ? { url, text } : { url, html: `<!doctype html>${html()}` },
      isSelection: Boolean(text),
      isWebPage: /html|text\/plain/.test(document.contentType),
      hasHighlights: passages.length > 0,
    };
  }

  function address() {
    return location.pathname + location.search;
  }

  function forgetIfLeft() {
    if (address() === scoredAddress) return;
    globalThis.navigation.removeEventListener("currententrychange", forgetIfLeft);
    clear();
    chrome.runtime.sendMessage("left the article");
  }

  /** @type {PageTools["visibleTexts"]} */
  function visibleTexts(rootSelector) {
    /** @type {PageText[]} */
    const texts = [];
    textNodes = [];
    /** @type {(element: Element, inHeadline: boolean) => void} */
    const collect = (element, inHeadline) => {
      const { display, visibility } = getComputedStyle(element);
      if (display === "none" || element.matches(NOT_SENT)) return;
      for (const child of renderedChildren(element)) {
        if (child instanceof Element) collect(child, inHeadline || child.localName === "h1");
        else if (child instanceof Text && visibility === "visible") {
          textNodes.push(child);
          texts.push({ text: child.data, inHeadline });
        }
      }
    };
    for (const root of document.querySelectorAll(rootSelector)) collect(root, false);
    return texts;
  }

  /** @type {PageTools["highlight"]} */
  function highlight(found) {
    passages = found.map((pieces) =>
      pieces.map(({ node, start, end }) => {
        const range = new Range();
        range.setStart(textNodes[node], Math.min(start, textNodes[node].length));
        range.setEnd(textNodes[node], Math.min(end, textNodes[node].length));
        return range;
      }),
    );
    CSS.highlights.delete(CURRENT);
    CSS.highlights.set(ALL, new Highlight(...passages.flat()));
    // A selection would be painted over the highlights.
    if (getSelection()?.type === "Range") getSelection()?.removeAllRanges();
    addEventListener("keydown", clearOnEscape);
  }

  /** @type {PageTools["scrollToPassage"]} */
  function scrollToPassage(index) {
    const ranges = passages[index];
    if (!ranges) return;
    CSS.highlights.set(CURRENT, new Highlight(...ranges));
    const parent = ranges[0].startContainer.parentElement;
    // As the browser's own search does.
    parent?.closest("details")?.setAttribute("open", "");
    parent?.scrollIntoView({ block: "center", behavior: "instant" });
    // The element can be taller than the window, as when a site parts paragraphs with <br>.
    scrollBy({ top: ranges[0].getBoundingClientRect().top - innerHeight * 0.4, behavior: "instant" });
  }

  /** @param {KeyboardEvent} event */
  function clearOnEscape(event) {
    if (event.key === "Escape") clear();
  }

  function clear() {
    passages = [];
    CSS.highlights.delete(ALL);
    CSS.highlights.delete(CURRENT);
    removeEventListener("keydown", clearOnEscape);
  }

  return { capture, visibleTexts, highlight, scrollToPassage, clear };
})();

// Firefox fails an injection whose last value can't be copied back to the popup.
undefined;
