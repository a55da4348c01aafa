// The HTTP API's shapes, as far as the popup reads them. The server's openapi.json has them whole.

type Source = { url?: string; html?: string; text?: string; title?: string };
type Band = "low" | "elevated" | "high";
type Evidence = { field: "text" | "title"; start: number; end: number; text: string };
type Reason = { label: string; shap: number; summary: string; evidence: Evidence[] };
type Score = {
  score: number;
  band: Band;
  meaning: string;
  elevated_from: number;
  reasons: Reason[];
  text_score?: number;
};
type Article = { title: string; publisher: string | null; words: number; text: string };
type Verdict = {
  status: "scored";
  article: Article;
  hyperpartisan: Score;
  fake: Score;
  ratings: { rater: string; year: number; says: string }[];
  notices: string[];
};
type NotScored = { status: "not_scored"; cause: string; message: string };

/** One of a page's visible text nodes. */
type PageText = { text: string; inHeadline: boolean };
/** A stretch of the text node with that index, in UTF-16 units. */
type Piece = { node: number; start: number; end: number };
type Capture = { source: Source; isSelection: boolean; isWebPage: boolean; hasHighlights: boolean };

/** What page.js offers inside a page. */
type PageTools = {
  capture(wholePage: boolean): Capture;
  visibleTexts(rootSelector: string): PageText[];
  highlight(passages: Piece[][]): void;
  scrollToPassage(index: number): void;
  clear(): void;
};
/** Calls one of those tools, in this document or in a tab. */
type CallPage = <Name extends keyof PageTools>(
  name: Name,
  ...args: Parameters<PageTools[Name]>
) => Promise<ReturnType<PageTools[Name]>>;

declare var explainNewsPage: PageTools;
