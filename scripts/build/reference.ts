import { readFileSync } from "node:fs";
import { html } from "hono/html";
import type { OpenApiDocument } from "./openapi.ts";
import type { Files } from "./output.ts";
import { guideSections, type Section } from "./reference-guide.ts";
import { codeLink, type Markup, prose, terms } from "./reference-markup.ts";
import { type Operation, routeCard } from "./reference-routes.ts";
import { objectCard, type Schemas } from "./reference-schemas.ts";

const STYLES = "static/reference.css";

type Chapter = Section & { operations?: Operation[] };

function routeChapters({ paths = {}, tags = [] }: OpenApiDocument, schemas: Schemas): Chapter[] {
  const all: Operation[] = Object.entries(paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => ({ ...operation, method, path })),
  );
  return tags.map(({ name }) => {
    const operations = all.filter((operation) => operation.tags.includes(name));
    const body = html`${operations.map((operation) => routeCard(operation, schemas))}`;
    return { anchor: name.toLowerCase(), title: name, body, operations };
  });
}

function objectChapter(schemas: Schemas): Chapter {
  // A request's fields stand under its route, but a challenge's is an answer too.
  const names = Object.keys(schemas).filter(
    (name) => !name.endsWith("Request") || name === "ChallengeRequest",
  );
  return {
    anchor: "objects",
    title: "Objects",
    body: html`${names.sort().map((name) => objectCard(name, schemas))}`,
  };
}

function errorChapter(document: OpenApiDocument): Chapter {
  const problems: Record<string, { status: number; title: string }> = document["x-problems"];
  const rows = Object.entries(problems).map(([code, { status, title }]) => ({
    anchor: code,
    name: html`<code>${code}</code>`,
    meaning: html`<span class="type">${status}</span> ${title}.`,
  }));
  const body = html`<p>An error is a ${codeLink("Problem")} in <code>application/problem+json</code> (RFC 9457).
Its <code>code</code> never changes, so act on that. Its <code>detail</code> names the cause, for a person.</p>
<div class="errors">${terms(rows)}</div>`;
  return { anchor: "errors", title: "Errors", body };
}

function contents(chapters: Chapter[]): Markup {
  const link = (anchor: string, text: string): Markup => html`<a href="#${anchor}">${text}</a>`;
  const entries = chapters.map(({ anchor, title, operations }) => {
    const routes = operations?.map(
      ({ operationId, summary }) => html`<li>${link(operationId, summary)}</li>`,
    );
    return html`<li>${link(anchor, title)}${routes && html`<ul>${routes}</ul>`}</li>`;
  });
  return html`<nav aria-label="Contents"><ul>${entries}</ul></nav>`;
}

/** The page at /docs and its style sheet. Paths are relative to the site's root. */
export function buildReference(document: OpenApiDocument): Files {
  const { title, version, description } = document.info;
  const root = document.servers?.[0].url;
  const schemas = document.components?.schemas as Schemas;
  const chapters = [
    ...guideSections(),
    ...routeChapters(document, schemas),
    objectChapter(schemas),
    errorChapter(document),
  ];
  const page = html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} API</title>
<meta name="description" content="${description}">
<link rel="icon" href="/static/images/icon.svg" type="image/svg+xml">
<link rel="stylesheet" href="/${STYLES}">
</head>
<body>
<header>
<h1>${title} API</h1>
<p>${prose(description)} Every route is under <code>${root}</code>.</p>
<p><a href="/">Play</a> · <a href="${root}/openapi.json">OpenAPI document</a> · Version ${version}</p>
</header>
${contents(chapters)}
<main>${chapters.map(({ anchor, title, body }) => html`<section id="${anchor}"><h2>${title}</h2>${body}</section>`)}</main>
</body>
</html>
`;
  return new Map([
    ["shells/reference.html", String(page)],
    [STYLES, readFileSync("scripts/build/reference.css", "utf8")],
  ]);
}
