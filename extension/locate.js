// Finds the server's evidence in a page's text.
//
// Evidence comes from the normalised article, so both sides are folded to a form that normalising
// doesn't change. A word can occur many times: its place is the one whose surroundings agree longest
// with the article's.

/** A match, with its agreeing surroundings, that is shorter than this may be chance. */
const MIN_AGREEMENT = 20;
/** Surroundings are compared this far on each side. */
const MAX_CONTEXT = 1000;
/** A passage counts as found when the page has this share of it. */
const MIN_COVERAGE = 0.8;

/**
 * Lower case, decomposed, without spacing, and with every quotation mark spelt in apostrophes.
 * @param {string} character
 */
function foldCharacter(character) {
  return character
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\s\p{Cc}\p{Cf}]/gu, "")
    .replace(/["“-‟«»]/g, "''")
    .replace(/[`‘-‛ʼ]/g, "'");
}

/** @type {Map<string, string>} */
const folded = new Map();

/** @param {string} character */
function fold(character) {
  if (!folded.has(character)) folded.set(character, foldCharacter(character));
  return /** @type {string} */ (folded.get(character));
}

/**
 * The page's folded text, and where each of its units came from.
 * @param {PageText[]} texts
 */
function foldPage(texts) {
  let text = "";
  /** @type {Piece[]} */
  const origins = [];
  for (const [node, { text: nodeText }] of texts.entries()) {
    let start = 0;
    for (const character of nodeText) {
      const units = fold(character);
      const end = start + character.length;
      text += units;
      for (let unit = 0; unit < units.length; unit++) origins.push({ node, start, end });
      start = end;
    }
  }
  return { text, origins, inHeadline: (/** @type {number} */ at) => texts[origins[at].node].inHeadline };
}

/** @typedef {ReturnType<typeof foldPage>} FoldedPage */

/**
 * A folded field of the article, and the folded offset of each of its code points.
 * @param {string} field
 */
function foldField(field) {
  let text = "";
  const offsets = [0];
  for (const character of field) {
    text += fold(character);
    offsets.push(text.length);
  }
  return { text, offsets };
}

/**
 * Where the page has `field.slice(start, end)` in the most similar surroundings, or -1.
 * @param {FoldedPage} page
 * @param {string} field
 * @param {number} start
 * @param {number} end
 */
function bestPlace(page, field, start, end) {
  const wanted = field.slice(start, end);
  let [best, bestAgreement] = [-1, Math.min(MIN_AGREEMENT, field.length) - 1];
  for (let at = page.text.indexOf(wanted); at >= 0; at = page.text.indexOf(wanted, at + 1)) {
    /** @type {(offset: number) => boolean} */
    const agrees = (offset) =>
      start + offset >= 0 &&
      start + offset < field.length &&
      field[start + offset] === page.text[at + offset];
    let [before, after] = [0, 0];
    while (before < MAX_CONTEXT && agrees(-before - 1)) before++;
    while (after < MAX_CONTEXT && agrees(wanted.length + after)) after++;
    // A title is often repeated in a breadcrumb or a teaser; the headline wins such a tie.
    const agreement = before + wanted.length + after;
    if (agreement > bestAgreement || (best >= 0 && agreement === bestAgreement && page.inHeadline(at))) {
      [best, bestAgreement] = [at, agreement];
    }
  }
  return best;
}

/**
 * The page's units for that stretch of the field. A stretch that the page interrupts, with an advert
 * or a caption, is found by halves.
 * @param {FoldedPage} page
 * @param {string} field
 * @param {number} start
 * @param {number} end
 * @returns {Piece[]}
 */
function find(page, field, start, end) {
  if (start >= end) return [];
  const at = bestPlace(page, field, start, end);
  if (at >= 0) return page.origins.slice(at, at + end - start);
  if (end - start === 1) return [];
  const middle = (start + end) >> 1;
  return [...find(page, field, start, middle), ...find(page, field, middle, end)];
}

/**
 * Join units that follow each other in a text node, with the spaces between them.
 * @param {Piece[]} units
 * @param {PageText[]} texts
 */
function joined(units, texts) {
  /** @type {Piece[]} */
  const pieces = [];
  for (const unit of units) {
    const last = pieces.at(-1);
    const gap = last && unit.node >= last.node ? piecesBetween(last, unit, texts) : undefined;
    if (!last || !gap) pieces.push({ ...unit });
    else if (last.node === unit.node) last.end = unit.end;
    else pieces.push(...gap, { ...unit });
  }
  return pieces;
}

/**
 * The spacing from one piece to the next, or undefined when more than spacing parts them.
 * @param {Piece} first
 * @param {Piece} second
 * @param {PageText[]} texts
 */
function piecesBetween(first, second, texts) {
  if (first.node === second.node && second.start < first.start) return undefined;
  /** @type {Piece[]} */
  const gap = [];
  for (let node = first.node; node <= second.node; node++) {
    const start = node === first.node ? first.end : 0;
    const end = node === second.node ? second.start : texts[node].text.length;
    if ([...texts[node].text.slice(start, end)].some(fold)) return undefined;
    if (start < end) gap.push({ node, start, end });
  }
  return gap;
}

/**
 * The pieces of the page that show each quotation; none for one that the page doesn't show.
 * @param {PageText[]} texts
 * @param {Article} article
 * @param {Evidence[]} evidence
 * @returns {Piece[][]}
 */
export function locate(texts, article, evidence) {
  const page = foldPage(texts);
  const fields = { text: foldField(article.text), title: foldField(article.title) };
  return evidence.map(({ field, start, end }) => {
    const { text, offsets } = fields[field];
    const units = find(page, text, offsets[start], offsets[end]);
    return units.length >= MIN_COVERAGE * (offsets[end] - offsets[start]) ? joined(units, texts) : [];
  });
}
