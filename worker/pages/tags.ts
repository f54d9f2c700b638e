import { html } from "hono/html";

export const NAME = "Cheating Hangman";
/** What a page calls itself while its host's cheating is a secret. */
export const PLAIN_NAME = "Hangman";
export const CARD = { width: 1200, height: 630 };

/** What a page says of itself to browsers and link previews. */
export interface PageInfo {
  title: string;
  description: string;
  /** The address to share. It never holds a game's id. */
  path: string;
  isPlain?: boolean;
  /** Whether the link asks for the picture with no gallows. */
  isGentle?: boolean;
  isEmbeddable?: boolean;
  /** Keeps the page out of search engines. */
  isUnlisted?: boolean;
}

export const siteName = ({ isPlain }: PageInfo): string => (isPlain ? PLAIN_NAME : NAME);

export const cardUrl = (origin: string, { isPlain, isGentle }: PageInfo): string =>
  `${origin}/static/images/${isGentle ? "card-gentle" : isPlain ? "card-plain" : "card"}.png`;

/** The tags for a page's head, with every value escaped. */
export async function headTags(origin: string, page: PageInfo): Promise<string> {
  const name = siteName(page);
  const url = origin + page.path;
  const oembed = `${origin}/oembed?url=${encodeURIComponent(url)}&format=json`;
  const openGraph = {
    type: "website",
    site_name: name,
    title: page.title,
    description: page.description,
    url,
    image: cardUrl(origin, page),
    "image:width": CARD.width,
    "image:height": CARD.height,
    "image:alt": `A crow in a top hat, ${page.isGentle ? "beside a bunch of balloons" : "perched on a gallows"}`,
  };
  const tags = [
    html`<title>${page.title === name ? name : `${page.title} · ${name}`}</title>`,
    html`<meta name="description" content="${page.description}">`,
    ...Object.entries(openGraph).map(([key, value]) => html`<meta property="og:${key}" content="${value}">`),
    html`<meta name="twitter:card" content="summary_large_image">`,
    page.isPlain && html`<meta name="plain">`,
    page.isUnlisted && html`<meta name="robots" content="noindex">`,
    page.isEmbeddable &&
      html`<link rel="alternate" type="application/json+oembed" href="${oembed}" title="${page.title}">`,
  ];
  return (await Promise.all(tags)).filter(Boolean).join("\n");
}
