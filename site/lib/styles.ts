/** The build has each scoped sheet call this. A `<style>` element would break the Content-Security-Policy. */
export function addStyles(text: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets.push(sheet);
}
