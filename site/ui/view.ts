/** What every view is made of. A view is a function from a state to a lit-html template. */

import { nothing, type TemplateResult } from "lit-html";
import { Directive, type DirectiveResult, directive, type ElementPart } from "lit-html/directive.js";

export { html, nothing, svg } from "lit-html";
export { keyed } from "lit-html/directives/keyed.js";

/** Strings become text, never markup. `false` is left out, since lit-html would write it: use `when`. */
export type View = TemplateResult | Directed | string | typeof nothing | null | undefined | readonly View[];
/** A directive's result. Its own type has no fields, so anything would pass for one. */
type Directed = DirectiveResult & { _$litDirective$?: unknown };

export const when = <Value>(value: Value, view: (value: Exclude<NonNullable<Value>, false>) => View): View =>
  value ? view(value as Exclude<NonNullable<Value>, false>) : nothing;

export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(" ");

/** For `.style=${…}`: the Content-Security-Policy forbids a style attribute, but not the property. */
export const variables = (values: Record<string, string | number>): string =>
  Object.entries(values)
    .map(([name, value]) => `--${name}:${value}`)
    .join(";");

const withState = directive(
  class extends Directive {
    #state: object | undefined;
    render(start: () => object, view: (state: never) => View): View {
      this.#state ??= start();
      return view(this.#state as never);
    }
  },
);

/** A view with a state that nothing else needs, such as "Copied". The state lasts as long as its place on the page. */
export const local: <State extends object>(start: () => State, view: (state: State) => View) => View =
  withState;

const effects: (() => void)[] = [];

const onDrawn = directive(
  class extends Directive {
    #trigger: unknown;
    render(_act: (element: never) => unknown, _trigger: unknown): unknown {
      return nothing;
    }
    override update({ element }: ElementPart, [act, trigger]: Parameters<this["render"]>): unknown {
      if (trigger && trigger !== this.#trigger) effects.push(() => act(element as never));
      this.#trigger = trigger;
      return nothing;
    }
  },
);

/** Goes inside a tag. Acts on the drawn element whenever `trigger` takes a new truthy value, so with `true` just once. */
export const effect = <Target = HTMLElement>(trigger: unknown, act: (element: Target) => unknown): Directed =>
  onDrawn(act, trigger);

export function runEffects(): void {
  for (const act of effects.splice(0)) act();
}
