/** Checks that run inside a page in the made-up language, whose every letter is outside ASCII. */

/** Each text, attribute or title with English in it. Words that are marked as English are a game's, and pass. */
export function findEnglish() {
  const ATTRIBUTES = [
    "aria-label",
    "aria-description",
    "aria-valuetext",
    "title",
    "placeholder",
    "alt",
    "download",
  ];
  const texts = [document.title];
  for (const element of document.querySelectorAll("body, body *:not(noscript, .snippet)")) {
    texts.push(...ATTRIBUTES.map((name) => element.getAttribute(name)));
    for (const side of ["::before", "::after"])
      texts.push(getComputedStyle(element, side).content.match(/".*"/)?.[0]);
    if (element.closest("[lang|=en]") && !element.closest("[lang|=en]").matches("html")) continue;
    texts.push(...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data));
    if (element.matches("textarea, input:not([type]), input[type=text]")) texts.push(element.value);
  }
  for (const tag of document.querySelectorAll(
    "[name=description], [property$=title], [property$=name], [property$=alt]",
  ))
    texts.push(tag.content);
  // Addresses and the ends of files' names are in no language, and a word in capitals is a game's or a room's code.
  const prose = (text) => text.replace(/(https?:\/\/|127\.0\.0\.1)\S*|\.(svg|csv|json)$/g, "");
  return [...new Set(texts.filter((text) => text && /[A-Za-z][a-z]/.test(prose(text))))];
}

/** Each text that is cut short, or that spills out of its box or off the screen. */
export function findClipped() {
  const SLACK = 1.5;
  const faults = [];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push(`the page is ${scrollWidth} px wide`);
  const isSeen = (element) => element.checkVisibility({ visibilityProperty: true }) && !isForReaders(element);
  const isForReaders = (element) =>
    element &&
    ((element.offsetWidth <= 1 && getComputedStyle(element).overflow !== "visible") ||
      isForReaders(element.parentElement));

  function spillOf(line, element) {
    let isOwnBox = true;
    for (let box = element; box; box = box.parentElement) {
      const { display, overflowX, overflowY, position } = getComputedStyle(box);
      if (["inline", "contents"].includes(display)) continue;
      if (/auto|scroll/.test(overflowX) && !box.matches("dialog, dialog > *")) return undefined;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      // A line's box is taller than its letters.
      const give = line.height / 4;
      const isWide = line.left < left - SLACK || line.right > right + SLACK;
      const isTall = line.top + give < top - SLACK || line.bottom - give > bottom + SLACK;
      const isFramed = isOwnBox || box.matches("button, .button, .sheet") || overflowX !== "visible";
      if (isFramed && (isWide || (isTall && !/auto|scroll/.test(overflowY)))) return box;
      if (/auto|scroll/.test(overflowY) || position === "fixed") break;
      isOwnBox = false;
    }
    return line.left < -SLACK || line.right > clientWidth + SLACK ? document.body : undefined;
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (!node.data.trim() || !isSeen(node.parentElement) || node.parentElement.closest("svg")) continue;
    const range = new Range();
    range.selectNode(node);
    const box = [...range.getClientRects()].map((line) => spillOf(line, node.parentElement)).find(Boolean);
    if (box) faults.push(`“${node.data}” spills out of ${box.localName}.${box.className}`);
  }

  const ruler = document.createElement("canvas").getContext("2d");
  for (const control of [...document.querySelectorAll("select, input[placeholder]")].filter(isSeen)) {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(
      control,
      control.options ? null : "::placeholder",
    );
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const { paddingLeft, paddingRight } = getComputedStyle(control);
    const arrow = control.options ? 16 : 0;
    const room =
      control.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - arrow;
    const text = control.options ? control.selectedOptions[0]?.text : !control.value && control.placeholder;
    if (text && ruler.measureText(text).width > room + SLACK)
      faults.push(`“${text}” is cut short in its field`);
  }
  return faults;
}
