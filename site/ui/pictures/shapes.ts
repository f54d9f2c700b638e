import { svg, type View } from "../view.ts";

export const path = (kind: string, d: string): View => svg`<path class=${kind} d=${d} />`;

export const disc = (kind: string, x: number, y: number, radius: number): View =>
  svg`<circle class=${kind} cx=${x} cy=${y} r=${radius} />`;

export const group = (kind: string, ...parts: View[]): View => svg`<g class=${kind}>${parts}</g>`;

export const transformed = (transform: string, ...parts: View[]): View =>
  svg`<g transform=${transform}>${parts}</g>`;
