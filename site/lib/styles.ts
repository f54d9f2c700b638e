/** Adds the styles of a part that loads later. A `<style>` element would break the Content-Security-Policy. */
export function addStyles(text: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets.push(sheet);
}
