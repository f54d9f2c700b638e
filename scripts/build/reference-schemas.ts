import { html } from "hono/html";
import { codeLink, joined, type Markup, prose, type Term, terms } from "./reference-markup.ts";

/** The part of JSON Schema that the document uses. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  anyOf?: Schema[];
  enum?: unknown[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  minimum?: number;
  maximum?: number;
  maxItems?: number;
}

export type Schemas = Record<string, Schema>;

export const nameOf = ({ $ref = "" }: Schema): string => $ref.replace(/^.*\//, "");

function boundsOf({ minimum, maximum, maxItems }: Schema): string {
  if (maxItems !== undefined) return ` (up to ${maxItems.toLocaleString("en")})`;
  return maximum === undefined ? "" : ` from ${minimum} to ${maximum.toLocaleString("en")}`;
}

/** A type in words, with a link wherever it has a name. */
export function typeOf(schema: Schema): Markup {
  if (schema.$ref) return codeLink(nameOf(schema));
  if (schema.anyOf) return joined(schema.anyOf.map(typeOf), " or ");
  if (schema.enum) return prose(schema.enum.map((value) => `\`${JSON.stringify(value)}\``).join(" "));
  if (schema.items) return html`array of ${typeOf(schema.items)}${boundsOf(schema)}`;
  return html`${[schema.type].flat().join(" or ")}${boundsOf(schema)}`;
}

export function field(name: string, schema: Schema, mark: string): Term {
  const type = name === "code" ? html`one of the <a href="#errors">error codes</a>` : typeOf(schema);
  return {
    name: html`<code>${name}</code>${mark && html` <small>${mark}</small>`}`,
    meaning: html`<span class="type">${type}</span> ${prose(schema.description)}`,
  };
}

/** An object's fields, and those of the unnamed objects in it. Only the rarer of required and optional is marked. */
export function fieldsOf(schema: Schema, marked: "required" | "optional", prefix = ""): Term[] {
  return Object.entries(schema.properties ?? {}).flatMap(([name, inner]) => {
    const presence = schema.required?.includes(name) ? "required" : "optional";
    return [
      field(prefix + name, inner, presence === marked ? marked : ""),
      ...fieldsOf(inner.items ?? inner, marked, `${prefix}${name}${inner.items ? "[]" : ""}.`),
    ];
  });
}

/** Another object whose every field this one has too, so that they need not be told twice. */
function baseOf(schema: Schema, schemas: Schemas): string | undefined {
  const own = schema.properties ?? {};
  return Object.keys(schemas).find((name) => {
    const fields = Object.entries(schemas[name].properties ?? {});
    const isShared = ([key, value]: [string, Schema]): boolean =>
      JSON.stringify(own[key]) === JSON.stringify(value);
    return fields.length < Object.keys(own).length && fields.every(isShared);
  });
}

export function objectCard(name: string, schemas: Schemas): Markup {
  const schema = schemas[name];
  const base = baseOf(schema, schemas);
  const added = Object.entries(schema.properties ?? {}).filter(
    ([key]) => !base || !schemas[base].properties?.[key],
  );
  return html`<article id="${name}">
<h3>${name}</h3>
${schema.description && html`<p>${prose(schema.description)}</p>`}
${base && html`<p>Every field of ${codeLink(base)}, and:</p>`}
${terms(fieldsOf({ ...schema, properties: Object.fromEntries(added) }, "optional"))}
</article>`;
}
