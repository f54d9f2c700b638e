/** A browser prints a page's address, and keeps its links in a PDF. Results are passed around, so a print has no key. */
export function hideKeysWhilePrinting(): void {
  const { href, hash } = location;
  const links = [...document.querySelectorAll<HTMLAnchorElement>('a[href*="#"]')];
  const targets = links.map((link) => link.href);
  for (const link of links) link.removeAttribute("href");
  if (hash) history.replaceState(history.state, "", "/make");
  function restore(): void {
    for (const [at, link] of links.entries()) link.href = targets[at];
    if (hash) history.replaceState(history.state, "", href);
  }
  addEventListener("afterprint", restore, { once: true });
}
