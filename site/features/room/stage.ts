import { dialogOnTop } from "../../game/announcer.ts";
import { moveFocus, setChildren } from "../../lib/dom.ts";
import { listenForLetters } from "../../lib/typing.ts";

export interface Screen {
  /** It takes the focus, so it needs a `tabindex`. */
  element: HTMLElement;
  show?(): void;
  type?(letter: string): void;
  /** Has the host say something, where it is on the screen. */
  remark?(text: string): void;
}

export interface Stage {
  readonly screen: Screen | undefined;
  /** Brings the screen up to date, and makes another first if `key` has changed. */
  show(key: string, make: () => Screen): void;
  /** Shows something that never changes. */
  present(element: HTMLElement): void;
}

/** Shows one screen at a time, and gives it the letters that are typed. */
export function createStage(place: HTMLElement): Stage {
  let screen: Screen | undefined;
  let shownKey: string | undefined;
  listenForLetters((letter) => screen?.type?.(letter));

  function replace(next: Screen): void {
    screen = next;
    setChildren(place, next.element);
    scrollTo(0, 0);
    if (!dialogOnTop())
      moveFocus(next.element.querySelector<HTMLElement>("[autofocus], .letter-field") ?? next.element);
  }

  return {
    get screen() {
      return screen;
    },
    show(key, make) {
      if (key !== shownKey) replace(make());
      shownKey = key;
      screen?.show?.();
    },
    present(element) {
      shownKey = undefined;
      replace({ element });
    },
  };
}
