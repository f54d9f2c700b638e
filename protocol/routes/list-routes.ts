import { MAX_LIST_BYTES } from "../../engine/reader/read-list.ts";
import {
  List,
  ListPreview,
  NewList,
  PreviewQuery,
  UploadQuery,
  WordsQuery,
} from "../schemas/list-schemas.ts";
import type { Route } from "./route.ts";

export const getLists = {
  operationId: "getLists",
  method: "get",
  path: "/lists",
  summary: "List the built-in lists",
  limit: "guess",
  status: 200,
  returns: List.array(),
  problems: [],
} satisfies Route;

export const uploadList = {
  operationId: "uploadList",
  method: "post",
  path: "/lists",
  summary: "Upload a list",
  description:
    "The body is the file's bytes: text, CSV, TSV, JSON or an .xlsx workbook, of up to 600,000 words. " +
    "The list is unlisted, and plays at once.",
  limit: "upload",
  query: UploadQuery,
  takesFile: true,
  maxBytes: MAX_LIST_BYTES,
  stores: true,
  status: 201,
  returns: NewList,
  problems: [
    "too_many_words",
    "unsupported_file",
    "unsupported_language",
    "malformed_file",
    "no_words",
    "ambiguous_columns",
    "unknown_column",
  ],
} satisfies Route;

export const previewList = {
  ...uploadList,
  operationId: "previewList",
  path: "/lists/preview",
  summary: "Read a file without storing it",
  description:
    "Takes what an upload takes, and answers with the words and their clues. " +
    "Where the column is unclear, it answers with its best choice and a doubt.",
  query: PreviewQuery,
  stores: undefined,
  status: 200,
  returns: ListPreview,
  problems: uploadList.problems.filter((code) => code !== "ambiguous_columns"),
} satisfies Route;

export const getList = {
  operationId: "getList",
  method: "get",
  path: "/lists/{id}",
  summary: "Describe a list",
  description: "Built-in lists give `par` for each length.",
  limit: "guess",
  status: 200,
  returns: List,
  problems: ["list_not_found"],
} satisfies Route;

export const getWords = {
  operationId: "getWords",
  method: "get",
  path: "/lists/{id}/words",
  summary: "Download a list's words",
  description: "A word a line, shortest first, spelled as in the list, in NFC.",
  limit: "search",
  query: WordsQuery,
  status: 200,
  hasText: true,
  problems: ["list_not_found", "no_words_of_length"],
} satisfies Route;

export const deleteList = {
  operationId: "deleteList",
  method: "delete",
  path: "/lists/{id}",
  summary: "Delete a list",
  description: "Games in progress play on. A challenge on the list answers 410.",
  limit: "create",
  token: "required",
  status: 204,
  problems: ["list_not_found", "list_is_built_in"],
} satisfies Route;
