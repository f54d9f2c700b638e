import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import * as z from "zod";
import type { Files } from "./output.ts";

type Schema = z.core.JSONSchema.JSONSchema;

/** These modules' types are inferred by zod. Written out, they spare users that dependency and show the field docs. */
const SCHEMA_MODULE = /^protocol\/schemas\/.*-schemas\.d\.ts$/;

function typeOf(schema: Schema, definitions: Record<string, Schema>, indent: string): string {
  const inner = (part: unknown, deeper = ""): string => typeOf(part as Schema, definitions, indent + deeper);
  if (schema.$ref) return inner(definitions[posix.basename(schema.$ref)]);
  if (schema.anyOf) return schema.anyOf.map((each) => inner(each)).join(" | ");
  if (Array.isArray(schema.type)) return schema.type.map((type) => inner({ ...schema, type })).join(" | ");
  if ("const" in schema) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.type === "array") return `Array<${inner(schema.items)}>`;
  if (schema.type !== "object") return schema.type === "integer" ? "number" : (schema.type ?? "unknown");
  if (!schema.properties && schema.additionalProperties)
    return `Record<string, ${inner(schema.additionalProperties)}>`;
  const fields = Object.entries(schema.properties ?? {}).flatMap(([name, field]) => {
    const { description } = field as Schema;
    const line = `${name}${schema.required?.includes(name) ? "" : "?"}: ${inner(field, "  ")};`;
    return description ? [`/** ${description} */`, line] : [line];
  });
  return `{\n${fields.map((line) => `${indent}  ${line}\n`).join("")}${indent}}`;
}

function declareSchemas(schemas: Record<string, z.ZodType>): string {
  const declarations = Object.entries(schemas).map(([name, schema]) => {
    const json = z.toJSONSchema(schema);
    return `export type ${name} = ${typeOf(json, json.$defs ?? {}, "")};\n`;
  });
  return declarations.join("\n");
}

/** The declarations that the entry points lead to, and no others. */
export async function buildPackageTypes(): Promise<Files> {
  const emitted = mkdtempSync(join(tmpdir(), "cheating-hangman-types-"));
  const files: Files = new Map();

  async function add(path: string): Promise<void> {
    if (files.has(path)) return;
    const schemas = SCHEMA_MODULE.test(path) && (await import(`../../${path.replace(".d.ts", ".ts")}`));
    const text = schemas ? declareSchemas(schemas) : readFileSync(join(emitted, path), "utf8");
    files.set(path, text.replaceAll('.ts"', '.js"'));
    for (const [, module] of text.matchAll(/"(\.[^"]+)\.ts"/g))
      await add(posix.join(path, "..", `${module}.d.ts`));
  }

  try {
    const tsc = ["node_modules/typescript/bin/tsc", "-p", "package/tsconfig.json", "--outDir", emitted];
    execFileSync(process.execPath, tsc, { stdio: "inherit" });
    await add("package/index.d.ts");
    return files;
  } finally {
    rmSync(emitted, { recursive: true });
  }
}
