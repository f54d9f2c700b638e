import { html } from "hono/html";
import { CURL_EXAMPLES } from "./reference-examples.ts";
import { codeBlock, codeLink, joined, type Markup, prose, terms } from "./reference-markup.ts";
import { field, fieldsOf, nameOf, type Schema, type Schemas, typeOf } from "./reference-schemas.ts";

type Content = Record<string, { schema: Schema }>;

/** An operation of the document, with its method and path. */
export interface Operation {
  method: string;
  path: string;
  operationId: string;
  summary: string;
  description?: string;
  tags: string[];
  security: object[];
  parameters?: { name: string; in: string; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content; "x-codes"?: string[] }>;
  "x-rate-limit": string;
  "x-max-body-bytes": number;
}

function sizeOf(bytes: number): string {
  return bytes >= 2 ** 20 ? `${bytes / 2 ** 20} MiB` : `${bytes / 2 ** 10} KiB`;
}

function parametersOf({ parameters = [] }: Operation): Markup | undefined {
  if (parameters.length === 0) return undefined;
  return html`<h4>Parameters</h4>${terms(parameters.map((each) => field(each.name, each.schema, each.in)))}`;
}

function bodyOf(operation: Operation, schemas: Schemas): Markup | undefined {
  if (!operation.requestBody) return undefined;
  const limit = sizeOf(operation["x-max-body-bytes"]);
  const json = operation.requestBody.content["application/json"]?.schema;
  if (!json) return html`<h4>Body</h4><p>The file, of up to ${limit}.</p>`;
  const fields = fieldsOf(schemas[nameOf(json)] ?? json, "required");
  if (fields.length === 0) return html`<h4>Body</h4><p>None, or <code>{}</code>. Up to ${limit} is read.</p>`;
  return html`<h4>Body</h4><p>A JSON object of up to ${limit}.</p>${terms(fields)}`;
}

function answersOf({ responses }: Operation): Markup {
  const rows = Object.entries(responses).map(([status, { content = {}, "x-codes": codes }]) => {
    const kinds = Object.entries(content).map(
      ([type, { schema }]) => ({ "text/plain": "plain text", "text/csv": "CSV" })[type] ?? typeOf(schema),
    );
    const success = kinds.length > 0 ? joined(kinds, ", or on request ") : html`no body`;
    return { name: html`${status}`, meaning: codes ? joined(codes.map(codeLink), " ") : success };
  });
  return html`<h4>Answers</h4><div class="answers">${terms(rows)}</div>`;
}

export function routeCard(operation: Operation, schemas: Schemas): Markup {
  const { operationId, method, path, summary, description, security } = operation;
  return html`<article id="${operationId}">
<h3>${summary}</h3>
<p class="route"><b class="${method}">${method.toUpperCase()}</b> <code>${path}</code>
<small>rate limit: <a href="#limits">${operation["x-rate-limit"]}</a></small></p>
${description && html`<p>${prose(description)}</p>`}
${security.length > 0 && html`<p>Send the <code>deleteToken</code> as a bearer token.</p>`}
${operationId in CURL_EXAMPLES && codeBlock(CURL_EXAMPLES[operationId])}
${parametersOf(operation)}
${bodyOf(operation, schemas)}
${answersOf(operation)}
</article>`;
}
