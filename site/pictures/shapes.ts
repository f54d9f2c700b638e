import { svg } from "../lib/dom.ts";

/** A drawing that changes as lives are lost. */
export interface Scene {
  parts: SVGElement[];
  show(misses: number): void;
}

export const path = (kind: string, d: string): SVGElement => svg("path", { class: kind, d });

export const disc = (kind: string, cx: number, cy: number, r: number): SVGElement =>
  svg("circle", { class: kind, cx, cy, r });

export const group = (kind: string, ...parts: SVGElement[]): SVGElement =>
  svg("g", { class: kind }, ...parts);
