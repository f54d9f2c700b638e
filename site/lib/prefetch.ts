/** The parts of this page that load by `import()`. The build fills it in. */
declare const LATER_PARTS: string[];

// They enter the browser's cache at the first touch, so that neither a tunnel nor a deploy takes them away.
const waiting = LATER_PARTS;
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => {
    for (const path of waiting.splice(0)) {
      fetch(path)
        .then((response) => response.blob())
        .catch(() => waiting.push(path));
    }
  });
}

export {};
