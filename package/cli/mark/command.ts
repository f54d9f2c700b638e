/** A quoted part of a shell command, an escaped character, or the place for a submission. */
const PARTS = /"(?:\\.|[^"\\])*"|'[^']*'|\\.|\{\}/gs;

/** The command for one submission. Its name stays one word, whatever it holds and however {} was quoted. */
export function commandFor(run: string, file: string): string {
  // Otherwise it would be taken for a flag, or looked for on the PATH.
  const path = file.startsWith("-") || (/^["']?\{\}/.test(run) && !/[/\\]/.test(file)) ? `./${file}` : file;
  if (process.platform === "win32") return run.replace(/"\{\}"|\{\}/g, () => `"${path}"`);
  const word = `'${path.replaceAll("'", "'\\''")}'`;
  return run.replace(PARTS, (part) =>
    part === "{}" ? word : part.split("{}").join(part[0] + word + part[0]),
  );
}
